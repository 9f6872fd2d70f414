package dev.touchline.teamwork.chemistry;

import static java.util.stream.Collectors.groupingBy;

import dev.touchline.history.Member;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.SharedTime;
import dev.touchline.history.Squad;
import dev.touchline.history.TeamMatch;
import dev.touchline.history.Touches;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.teamwork.PairGoals;
import dev.touchline.value.MatchValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What two teammates did together.
 *
 * @param first the lower id
 * @param nineties shared minutes over 90
 * @param threat the sum of what their passes added; a pass that lowers the threat adds nothing
 * @param squares the sum of the squares of the same, which is large if a few passes made it all
 */
record Partnership(
    TeamId team, Member first, Member second, double nineties, double threat, double squares) {
  private static final double TEN_METRES = 10;

  static final int FEATURES = 11;

  /** Which two players these are, the lower id first, whatever matches the record is from. */
  record Key(TeamId team, PlayerId first, PlayerId second) {
    static Key of(TeamId team, PlayerId one, PlayerId other) {
      return one.compareTo(other) < 0 ? new Key(team, one, other) : new Key(team, other, one);
    }
  }

  /** Every pair of every squad in the matches with events, whether or not they played together. */
  static List<Partnership> among(
      List<PlayedMatch> matches, Function<MatchId, MatchValues> valuesOf) {
    return PlayedMatch.sidesOf(matches).stream()
        .filter(side -> side.sheet().hasEvents())
        .collect(groupingBy(side -> side.team().id(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(played -> of(played, PairGoals.of(played, valuesOf)).stream())
        .toList();
  }

  private static List<Partnership> of(List<TeamMatch> matches, PairGoals goals) {
    Squad squad = new Squad(matches);
    List<PlayerId> players = squad.players();
    SharedTime time = new SharedTime(matches);
    List<Partnership> pairs = new ArrayList<>();
    for (int a = 0; a < players.size(); a++) {
      for (int b = a + 1; b < players.size(); b++) {
        double nineties = time.minutes(players.get(a), players.get(b)) / 90;
        PairGoals.Sums sums = goals.of(players.get(a), players.get(b));
        pairs.add(
            new Partnership(
                time.team().id(),
                squad.get(players.get(a)),
                squad.get(players.get(b)),
                nineties,
                sums.goals(),
                sums.squares()));
      }
    }
    return pairs;
  }

  Key key() {
    return new Key(team, first.teammate().id(), second.teammate().id());
  }

  double rate() {
    return threat / nineties;
  }

  /** The same two players as if they had never met. */
  Partnership unseen() {
    return new Partnership(team, first, second, 0, 0, 0);
  }

  /** Where the two play, in tens of metres. */
  double[] features() {
    Touches one = first.whereabouts();
    Touches other = second.whereabouts();
    boolean oneAhead = one.centre().x() > other.centre().x();
    Touches front = oneAhead ? one : other;
    Touches back = oneAhead ? other : one;
    double frontX = front.centre().x() / TEN_METRES;
    double backX = back.centre().x() / TEN_METRES;
    double across = Math.abs(one.centre().y() - other.centre().y()) / TEN_METRES;
    return new double[] {
      1,
      frontX,
      backX,
      frontX * frontX,
      backX * backX,
      frontX * backX,
      across,
      across * backX,
      front.width() / TEN_METRES,
      back.width() / TEN_METRES,
      first.keepsGoal() || second.keepsGoal() ? 1 : 0
    };
  }
}
