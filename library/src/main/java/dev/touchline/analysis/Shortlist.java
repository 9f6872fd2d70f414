package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.touchline.history.Competition;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.recruit.Improvement;
import dev.touchline.recruit.Prospect;
import dev.touchline.recruit.ProspectFilter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The players of other clubs who would improve a team's best eleven.
 *
 * @param improvements the greatest first
 * @param cautions what must be said of how leagues were compared
 */
public record Shortlist(List<Improvement> improvements, List<String> cautions) {
  /**
   * Looks through the latest season in scope of every competition.
   *
   * @param study about one team
   * @param everybody the matches whose players are considered
   * @param replaced a player who is leaving; only those at home in that position are considered
   */
  public static Shortlist of(
      Study study, Study everybody, ProspectFilter filter, Optional<PlayerId> replaced) {
    TeamId team =
        study
            .team()
            .orElseThrow(
                () -> new RefusedException("Say whose side is to be improved, with --team."));
    Selector present = study.lineups().selector(Brief.of(team));
    Selector squad = replaced.map(present::without).orElse(present);
    Lineup best = squad.best();
    Optional<Lineup> withDeparted = replaced.map(player -> present.best());
    Optional<Position> vacancy =
        replaced.map(player -> present.candidate(player).versatility().main());

    Map<Competition, Study> leagues = new LinkedHashMap<>();
    everybody
        .bySeason()
        .forEach(season -> leagues.put(season.seasons().get(0).competition(), season));
    List<Market> markets =
        leagues.values().parallelStream()
            .map(league -> league.recruitment().market(league.matches()))
            .toList();
    List<Improvement> found =
        admittedOnce(markets, filter).parallelStream()
            .filter(
                player ->
                    requireNonNull(leagues.get(player.competition()))
                        .lineups()
                        .canPick(player.team().id()))
            .filter(
                player ->
                    !player.team().id().equals(team) && !present.available().contains(player.id()))
            .flatMap(
                player -> {
                  Study theirs = requireNonNull(leagues.get(player.competition()));
                  Signing signing = theirs.lineups().signing(player.team().id(), player.id());
                  ToDoubleFunction<PlayerId> together =
                      mate ->
                          study
                              .teamwork()
                              .chemistry()
                              .predicted(
                                  team,
                                  mate,
                                  theirs.teamwork().chemistry(),
                                  player.team().id(),
                                  player.id());
                  return vacancy.map(signing.candidate().versatility()::isAtHome).orElse(true)
                      ? Improvement.of(player, signing, squad, best, withDeparted, together)
                          .stream()
                      : Stream.empty();
                })
            .sorted(
                Comparator.comparingDouble((Improvement one) -> -one.side().gain())
                    .thenComparing(one -> one.player().id()))
            .toList();
    return new Shortlist(found, cautions(study.seasons().get(0).competition(), markets, found));
  }

  /**
   * Each admitted player once: for a club rather than a country, and then where they played most.
   */
  private static List<Prospect> admittedOnce(List<Market> markets, ProspectFilter filter) {
    Comparator<Prospect> preferred =
        Comparator.comparing((Prospect one) -> !one.competition().isTournament())
            .thenComparingDouble(Prospect::minutes);
    return List.copyOf(
        markets.stream()
            .flatMap(market -> market.admitted(filter).stream())
            .collect(toMap(Prospect::id, one -> one, BinaryOperator.maxBy(preferred), TreeMap::new))
            .values());
  }

  private static List<String> cautions(
      Competition own, List<Market> markets, List<Improvement> found) {
    Map<Competition, Set<PlayerId>> players =
        markets.stream()
            .flatMap(market -> market.players().stream())
            .collect(groupingBy(Prospect::competition, Collectors.mapping(Prospect::id, toSet())));
    return found.stream()
        .map(one -> one.player().competition())
        .distinct()
        .filter(other -> !other.equals(own))
        .map(
            other -> {
              long both =
                  players.getOrDefault(other, Set.of()).stream()
                      .filter(players.getOrDefault(own, Set.of())::contains)
                      .count();
              return "%s is taken to be as strong as %s. %s"
                  .formatted(
                      other.name(),
                      own.name(),
                      both == 0
                          ? "Nothing here links the two."
                          : "Nothing here measures the gap: the only link is %d who played in both."
                              .formatted(both));
            })
        .toList();
  }
}
