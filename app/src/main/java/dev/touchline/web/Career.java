package dev.touchline.web;

import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.report.common.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A player's record on team sheets.
 *
 * @param callUps every match whose squad he was in, earliest first; never empty
 */
record Career(List<CallUp> callUps) {

  /** His place in one match's squad. */
  record CallUp(MatchSheet match, TeamSheet team, Player player) {

    boolean played() {
      return player.starter() || player.minutes() > 0;
    }

    /** Whether the sheet says who scored each of his team's goals. Tracking alone seldom does. */
    boolean namesScorers() {
      Side side = match.sideOf(team.id()).orElseThrow();
      return match.goalsAgreeWithScore()
          && match.incidents().stream()
              .noneMatch(
                  incident ->
                      incident.kind() == Incident.Kind.GOAL
                          && incident.side() == side
                          && incident.player() == null);
    }

    long goals() {
      return match.incidents().stream()
          .filter(
              incident ->
                  incident.kind() == Incident.Kind.GOAL && player.id().equals(incident.player()))
          .count();
    }
  }

  static Career of(PlayerId player, List<MatchSheet> matches) {
    return new Career(
        callUpsIn(matches).filter(callUp -> callUp.player.id().equals(player)).toList());
  }

  /** Everybody's, those with the most minutes first. */
  static List<Career> ofAll(List<MatchSheet> matches) {
    return byPlayer(callUpsIn(matches));
  }

  /** Each player's with one team, those with the most minutes first. */
  static List<Career> ofSquad(TeamId team, List<MatchSheet> matches) {
    return byPlayer(callUpsIn(matches).filter(callUp -> callUp.team.id().equals(team)));
  }

  CallUp latest() {
    return callUps.get(callUps.size() - 1);
  }

  PlayerId id() {
    return latest().player.id();
  }

  String name() {
    return latest().player.name();
  }

  /** The one in which he has been listed for the most minutes. */
  Position position() {
    Map<Position, Double> minutes = new TreeMap<>();
    callUps.forEach(
        callUp -> minutes.merge(callUp.player.position(), callUp.player.minutes(), Double::sum));
    minutes.remove(Position.UNKNOWN);
    return minutes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(Position.UNKNOWN);
  }

  /** Empty when no sheet gives one. */
  String positionName() {
    return position() == Position.UNKNOWN ? "" : Words.of(position());
  }

  long played() {
    return callUps.stream().filter(CallUp::played).count();
  }

  long starts() {
    return callUps.stream().filter(callUp -> callUp.player.starter()).count();
  }

  long goals() {
    return callUps.stream().mapToLong(CallUp::goals).sum();
  }

  /** Whether his goals may be too few, because a match that he played names no scorers. */
  boolean mayLackGoals() {
    return callUps.stream().anyMatch(callUp -> callUp.played() && !callUp.namesScorers());
  }

  double minutes() {
    return callUps.stream().mapToDouble(callUp -> callUp.player.minutes()).sum();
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
                Stream.of(match.home(), match.away())
                    .flatMap(
                        team ->
                            team.squad().stream().map(player -> new CallUp(match, team, player))));
  }
}
