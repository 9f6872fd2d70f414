package dev.touchline.history;

import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A player's record on some team sheets.
 *
 * @param callUps every match whose squad the player was in, earliest first; never empty
 */
public record Career(List<CallUp> callUps) {
  /** A place in one match's squad. */
  public record CallUp(MatchSheet match, Side side, Player player) {
    public TeamSheet team() {
      return match.team(side);
    }

    public boolean played() {
      return player.starter() || player.minutes() > 0;
    }

    /** Whether the sheet says who scored each of the team's goals. Tracking alone seldom does. */
    private boolean namesScorers() {
      Score score = match.score();
      long ownGoals = players(Incident.Kind.OWN_GOAL, side.opponent()).count();
      return score != null
          && players(Incident.Kind.GOAL, side).count() + ownGoals >= score.of(side);
    }

    public long goals() {
      return players(Incident.Kind.GOAL, side).filter(player.id()::equals).count();
    }

    /** Who is named for each incident of a kind, whether it is timed or not. */
    private Stream<PlayerId> players(Incident.Kind kind, Side of) {
      return Stream.concat(
          match.incidents().stream()
              .filter(one -> one.kind() == kind && one.side() == of)
              .flatMap(one -> Stream.ofNullable(one.player())),
          match.details().untimed().stream()
              .filter(one -> one.kind() == kind && one.side() == of)
              .map(MatchDetails.Untimed::player));
    }
  }

  /** Empty for a player who was in none of these squads. */
  public static Optional<Career> of(PlayerId player, List<MatchSheet> matches) {
    return byPlayer(callUpsIn(matches).filter(callUp -> callUp.player.id().equals(player))).stream()
        .findFirst();
  }

  /** Everybody's, those with the most minutes first. */
  public static List<Career> ofAll(List<MatchSheet> matches) {
    return byPlayer(callUpsIn(matches));
  }

  /** Each player's with one team, those with the most minutes first. */
  public static List<Career> ofSquad(TeamId team, List<MatchSheet> matches) {
    return byPlayer(callUpsIn(matches).filter(callUp -> callUp.team().id().equals(team)));
  }

  /** The time with each team, in the order in which they were joined. */
  public List<Career> byTeam() {
    return split(callUp -> callUp.team().id());
  }

  /** In the order in which the seasons began for this player. */
  public List<Career> bySeason() {
    return split(callUp -> Season.of(callUp.match));
  }

  /** The call-ups at a scope's venue, and of those its last few; empty if that leaves none. */
  public Optional<Career> within(Scope scope) {
    List<CallUp> kept =
        callUps.stream()
            .filter(callUp -> scope.venue() == null || callUp.side == scope.venue())
            .filter(
                callUp ->
                    scope.last() == null || (callUp.match.kickOff() != null && callUp.played()))
            .toList();
    int first = scope.last() == null ? 0 : Math.max(0, kept.size() - scope.last());
    return kept.isEmpty()
        ? Optional.empty()
        : Optional.of(new Career(kept.subList(first, kept.size())));
  }

  public List<MatchSheet> matches() {
    return callUps.stream().map(CallUp::match).toList();
  }

  public CallUp latest() {
    return callUps.get(callUps.size() - 1);
  }

  /** Of the latest match. */
  public Season season() {
    return Season.of(latest().match);
  }

  public PlayerId id() {
    return latest().player.id();
  }

  public String name() {
    return latest().player.name();
  }

  /** The one in which the player has been listed for the most minutes. */
  public Position position() {
    Map<Position, Double> minutes = new TreeMap<>();
    callUps.forEach(
        callUp -> minutes.merge(callUp.player.position(), callUp.player.minutes(), Double::sum));
    minutes.remove(Position.UNKNOWN);
    return minutes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(Position.UNKNOWN);
  }

  public long played() {
    return callUps.stream().filter(CallUp::played).count();
  }

  public long starts() {
    return callUps.stream().filter(callUp -> callUp.player.starter()).count();
  }

  public long goals() {
    return callUps.stream().mapToLong(CallUp::goals).sum();
  }

  /** Whether the goals may be too few, because a match that was played names no scorers. */
  public boolean mayLackGoals() {
    return callUps.stream().anyMatch(callUp -> callUp.played() && !callUp.namesScorers());
  }

  public double minutes() {
    return callUps.stream().mapToDouble(callUp -> callUp.player.minutes()).sum();
  }

  private List<Career> split(Function<CallUp, Object> key) {
    return callUps.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(Career::new)
        .toList();
  }

  private static List<Career> byPlayer(Stream<CallUp> callUps) {
    return callUps
        .collect(
            Collectors.groupingBy(callUp -> callUp.player.id(), TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(Career::new)
        .sorted(Comparator.comparingDouble(Career::minutes).reversed())
        .toList();
  }

  private static Stream<CallUp> callUpsIn(List<MatchSheet> matches) {
    return matches.stream()
        .flatMap(
            match ->
                Stream.of(Side.values())
                    .flatMap(
                        side ->
                            match.team(side).squad().stream()
                                .map(player -> new CallUp(match, side, player))));
  }
}
