package dev.touchline.analysis;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.touchline.formation.position.PositionAccount;
import dev.touchline.history.Competition;
import dev.touchline.history.Team;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.recruit.PlayingStyles;
import dev.touchline.recruit.Prospect;
import dev.touchline.recruit.ProspectFilter;
import dev.touchline.recruit.Recognition;
import dev.touchline.recruit.Similarity;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The players of some matches, from any number of leagues, and how alike they are. */
public final class Market {

  private final Baseline baseline;
  private final List<MatchSheet> matches;
  private final Map<PlayerId, Prospect> players = new TreeMap<>();
  private final Once<Similarity> similarity = new Once<>(() -> new Similarity(styles(Set.of())));

  /** A player, somebody alike, and how alike. */
  public record Alike(Prospect player, Prospect other, double similarity) {}

  Market(Baseline baseline, List<MatchSheet> played) {
    this.baseline = baseline;
    matches = MatchSheet.withEvents(played);
    PositionAccount positions = baseline.formations().account(matches);
    Map<Competition, LocalDate> lastDay = new HashMap<>();
    matches.forEach(
        match -> match.date().ifPresent(day -> lastDay.put(Competition.of(match), day)));
    for (MatchSheet match : matches) {
      for (Side side : Side.values()) {
        match.team(side).squad().stream()
            .filter(player -> player.minutes() > 0)
            .forEach(
                player -> list(player, match, side, positions, lastDay.get(Competition.of(match))));
      }
    }
  }

  /** Everybody who played, in order of id. */
  public List<Prospect> players() {
    return List.copyOf(players.values());
  }

  public Optional<Prospect> find(PlayerId player) {
    return Optional.ofNullable(players.get(player));
  }

  /** Those whom a filter admits. Unless it sets minutes, they must be regulars. */
  public List<Prospect> admitted(ProspectFilter filter) {
    Map<Competition, Double> busiest =
        players.values().stream()
            .collect(toMap(Prospect::competition, Prospect::minutes, Math::max));
    return players.values().stream()
        .filter(
            player ->
                filter.admits(
                    player,
                    Similarity.regularMinutes(busiest.getOrDefault(player.competition(), 0.0))))
        .toList();
  }

  /** For each of some players, the likest of those admitted. None for one who has hardly played. */
  public List<Alike> similar(List<PlayerId> subjects, ProspectFilter filter, int most) {
    List<PlayerId> admitted = admitted(filter).stream().map(Prospect::id).toList();
    Similarity styles = similarity.get();
    return subjects.parallelStream()
        .flatMap(subject -> styles.to(subject, admitted, most).stream())
        .map(
            found ->
                new Alike(
                    find(found.player()).orElseThrow(),
                    find(found.other()).orElseThrow(),
                    found.similarity()))
        .toList();
  }

  /** Tests likeness by passing the later half of the matches off as other players'. */
  public Recognition recognition(double fewestMinutes) {
    return Recognition.of(
        styles(matches.stream().skip(matches.size() / 2).map(MatchSheet::id).collect(toSet())),
        fewestMinutes);
  }

  /** The matches that styles leave out, until they are imported again. */
  public List<MatchSheet> lackingQualifiers() {
    return matches.stream().filter(match -> match.details().lacksQualifiers()).toList();
  }

  /** A national side is not a move, so it stands only for a player who has no club here. */
  private void list(
      Player player,
      MatchSheet match,
      Side side,
      PositionAccount positions,
      @Nullable LocalDate today) {
    Prospect earlier = players.get(player.id());
    double minutes = player.minutes() + (earlier == null ? 0 : earlier.minutes());
    LocalDate born = player.biography().birthDate();
    Integer age =
        born == null || today == null ? null : (int) ChronoUnit.YEARS.between(born, today);
    Prospect club =
        Competition.of(match).isTournament()
                && earlier != null
                && !earlier.competition().isTournament()
            ? earlier
            : null;
    players.put(
        player.id(),
        new Prospect(
            player.id(),
            player.name(),
            club == null ? Team.of(match.team(side)) : club.team(),
            club == null ? Competition.of(match) : club.competition(),
            positions.main(player.id()),
            minutes,
            age,
            player.biography().foot()));
  }

  /** In the disguised matches, everybody plays under another id. */
  private PlayingStyles styles(Set<MatchId> disguised) {
    PlayingStyles styles = new PlayingStyles();
    baseline.forEachWithActions(
        matches.stream().filter(match -> !match.details().lacksQualifiers()).toList(),
        (match, actions) ->
            styles.add(
                match,
                actions,
                disguised.contains(match.id()) ? Recognition::later : player -> player));
    return styles;
  }
}
