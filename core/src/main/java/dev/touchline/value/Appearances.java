package dev.touchline.value;

import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.value.MatchValues.PlayerCredit;
import dev.touchline.value.MatchValues.TeamValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One competition's matches with teams and players numbered, so that sums can live in arrays. */
final class Appearances {
  private final Map<TeamId, Integer> teams = new HashMap<>();
  private final Map<List<Object>, ClubPlayer> players = new LinkedHashMap<>();
  private final Calibration calibration;
  private final List<Outing> outings = new ArrayList<>();

  /** A player at one club, with their weighted time in each position group. */
  static final class ClubPlayer {
    final int number;
    final int teamNumber;
    final TeamId team;
    final PlayerId id;
    final double[] nineties = new double[PositionGroup.ALL.size()];
    double minutes;

    private ClubPlayer(int number, int teamNumber, TeamId team, PlayerId id) {
      this.number = number;
      this.teamNumber = teamNumber;
      this.team = team;
      this.id = id;
    }

    /** Equal times go to the group further back. */
    PositionGroup group() {
      return PositionGroup.ALL.get(
          IntStream.range(0, nineties.length)
              .reduce(0, (most, next) -> nineties[next] > nineties[most] ? next : most));
    }
  }

  /** One player in one match. Lead is the time ahead less the time behind, in nineties. */
  record Appearance(ClubPlayer player, int group, double nineties, double lead, Credit credit) {}

  /** One side in one match. A weight of 0 leaves it to the averages alone. */
  record Outing(
      int team,
      int opponent,
      double nineties,
      double weight,
      double goalDifference,
      TeamValues values,
      List<Appearance> players) {}

  Appearances(List<ValuedMatch> matches, ToDoubleFunction<ValuedMatch> weightOf) {
    calibration = Calibration.of(matches.stream().map(ValuedMatch::values).toList());
    for (ValuedMatch match : matches) {
      for (Side side : Side.values()) {
        add(match, side, weightOf.applyAsDouble(match));
      }
    }
  }

  private void add(ValuedMatch match, Side side, double weight) {
    TeamId team = match.sheet().team(side).id();
    int number = numberOf(team);
    TeamValues values = match.values().team(side);
    List<Appearance> played = new ArrayList<>();
    for (PlayerCredit one : values.players()) {
      ClubPlayer player =
          players.computeIfAbsent(
              List.of(team, one.player()),
              key -> new ClubPlayer(players.size(), number, team, one.player()));
      int group = one.position().index();
      player.nineties[group] += weight * one.minutes() / 90;
      player.minutes += weight > 0 ? one.minutes() : 0;
      played.add(
          new Appearance(
              player, group, one.minutes() / 90, one.leadMinutes() / 90, calibration.of(one)));
    }
    if (!played.isEmpty()) {
      int opponent = numberOf(match.sheet().team(side.opponent()).id());
      outings.add(
          new Outing(
              number,
              opponent,
              match.sheet().minutes() / 90,
              weight,
              match.lead(side),
              values,
              played));
    }
  }

  private int numberOf(TeamId team) {
    return teams.computeIfAbsent(team, key -> teams.size());
  }

  int teams() {
    return teams.size();
  }

  /** In the order of their numbers. */
  List<ClubPlayer> players() {
    return List.copyOf(players.values());
  }

  List<Outing> outings() {
    return outings;
  }
}
