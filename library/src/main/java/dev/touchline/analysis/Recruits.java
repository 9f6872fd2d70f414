package dev.touchline.analysis;

import static java.util.stream.Collectors.joining;

import dev.touchline.history.Competition;
import dev.touchline.history.Scope;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the players whom a user names for a team's side, in the team or anywhere in the workspace.
 */
public final class Recruits {
  private final Study study;
  private final TeamId team;
  private final Map<PlayerId, Signing> signings = new LinkedHashMap<>();

  public Recruits(Study study, TeamId team) {
    this.study = study;
    this.team = team;
  }

  /** The team's own players are looked among first. */
  public PlayerId player(String idOrName) {
    String wanted = idOrName.strip();
    return study.names().playersOf(team).search(wanted).orElseGet(() -> signed(wanted));
  }

  public List<PlayerId> players(List<String> idsOrNames) {
    return idsOrNames.stream().map(this::player).distinct().toList();
  }

  /** As {@link #players}, refusing any but eleven with one goalkeeper among them. */
  public List<PlayerId> eleven(List<String> idsOrNames) {
    List<PlayerId> players = players(idsOrNames);
    String name = study.names().of(team);
    if (players.size() != SideSearch.ELEVEN) {
      throw new RefusedException(
          "A side needs 11 different players, and %s were given %d."
              .formatted(name, players.size()));
    }
    long keepers =
        players.stream()
            .map(
                player ->
                    signings.containsKey(player)
                        ? signings.get(player).candidate()
                        : study.lineups().state(team).candidate(player))
            .filter(Candidate::keepsGoal)
            .count();
    if (keepers != 1 && study.lineups().state(team).hasKeeper()) {
      throw new RefusedException(
          "A side needs one goalkeeper, and %s were given %d. If a position is not known, give it with `edit player`."
              .formatted(name, keepers));
    }
    return players;
  }

  /** A player of any team, as their latest club's matches show them, or else their country's. */
  public PlayerId signed(String idOrName) {
    Scope known = Scope.ALL.withBefore(study.scope().before());
    Study everyone = study.with(known);
    PlayerId player = everyone.names().player(idOrName);
    MatchSheet last =
        everyone.matches().stream()
            .filter(match -> sideNaming(player, match).isPresent())
            .max(
                Comparator.comparing((MatchSheet match) -> !Competition.of(match).isTournament())
                    .thenComparing(match -> match.kickOff() != null)
                    .thenComparing(MatchSheet.BY_KICK_OFF))
            .orElseThrow();
    TeamId club = sideNaming(player, last).orElseThrow().id();
    signings.put(
        player, study.with(known.withTeam(club.qualified())).lineups().signing(club, player));
    return player;
  }

  /** Those named so far who come from other teams. */
  public List<Signing> signings() {
    return List.copyOf(signings.values());
  }

  /** What must be said of those from another competition; empty if there are none. */
  public Optional<String> caution() {
    List<TeamId> rivals = study.names().teams();
    String names =
        signings.values().stream()
            .filter(signing -> !rivals.contains(signing.from().id()))
            .map(signing -> signing.candidate().player().name())
            .collect(joining(", "));
    return Optional.of(names)
        .filter(text -> !text.isEmpty())
        .map(
            text ->
                text
                    + ": valued in another competition, which is taken to be as strong as this one.");
  }

  private static Optional<TeamSheet> sideNaming(PlayerId player, MatchSheet match) {
    return Stream.of(match.home(), match.away())
        .filter(side -> side.find(player).isPresent())
        .findFirst();
  }
}
