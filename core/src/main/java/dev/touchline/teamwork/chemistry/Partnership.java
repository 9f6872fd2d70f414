package dev.touchline.teamwork.chemistry;

import dev.touchline.history.Member;
import dev.touchline.history.SharedTime;
import dev.touchline.history.Squad;
import dev.touchline.history.TeamMatch;
import dev.touchline.history.Touches;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.teamwork.ExpectedThreat;
import dev.touchline.teamwork.MatchMoves;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What two teammates did together.
 *
 * @param first the lower id
 * @param nineties shared minutes over 90
 * @param threat the sum of what their passes added; a pass that lowers the threat adds nothing
 * @param squares the sum of the squares of the same, which says how lumpy that sum is
 */
record Partnership(
    TeamId team, Member first, Member second, double nineties, double threat, double squares) {
  private static final double TEN_METRES = 10;

  /** Which two players these are, whatever matches the record is from. */
  record Key(TeamId team, PlayerId first, PlayerId second) {}

  /** Every pair of the team's squad, whether or not they have played together. */
  static List<Partnership> of(
      List<TeamMatch> matches, Function<MatchId, MatchMoves> movesOf, ExpectedThreat threat) {
    Squad squad = new Squad(matches);
    List<PlayerId> players = squad.players();
    double[][] sums = new double[players.size()][players.size()];
    double[][] squares = new double[players.size()][players.size()];
    for (TeamMatch match : matches) {
      MatchMoves moves = movesOf.apply(match.sheet().id());
      int[] numbers = moves.players().stream().mapToInt(players::indexOf).toArray();
      for (MatchMoves.Move move : moves.moves()) {
        if (move.side() == match.side() && move.joinsTwoPlayers()) {
          int low = Math.min(numbers[move.passer()], numbers[move.recipient()]);
          int high = Math.max(numbers[move.passer()], numbers[move.recipient()]);
          double added = Math.max(0, threat.addedBy(move));
          sums[low][high] += added;
          squares[low][high] += added * added;
        }
      }
    }
    SharedTime time = new SharedTime(matches);
    List<Partnership> pairs = new ArrayList<>();
    for (int a = 0; a < players.size(); a++) {
      for (int b = a + 1; b < players.size(); b++) {
        double nineties = time.minutes(players.get(a), players.get(b)) / 90;
        pairs.add(
            new Partnership(
                time.team().id(),
                squad.get(players.get(a)),
                squad.get(players.get(b)),
                nineties,
                sums[a][b],
                squares[a][b]));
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
