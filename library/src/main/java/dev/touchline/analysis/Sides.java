package dev.touchline.analysis;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** Turns results by match into results by team. */
final class Sides {
  private Sides() {}

  /** One side of a match, with the whole match's result. */
  record Played<R>(MatchSheet match, Side side, R result) {}

  /** Sums up each team's matches, in order of team id. There is one result for each match. */
  static <R, T> List<T> byTeam(
      List<MatchSheet> matches, List<R> results, BiFunction<TeamId, List<Played<R>>, T> summary) {
    Map<TeamId, List<Played<R>>> teams = new TreeMap<>();
    for (int index = 0; index < matches.size(); index++) {
      MatchSheet match = matches.get(index);
      for (Side side : Side.values()) {
        teams
            .computeIfAbsent(match.team(side).id(), team -> new ArrayList<>())
            .add(new Played<>(match, side, results.get(index)));
      }
    }
    return teams.entrySet().stream()
        .map(team -> summary.apply(team.getKey(), team.getValue()))
        .toList();
  }
}
