package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.List;

/**
 * What both sides and their players did in one match, as the models value it. It rests on that
 * match alone: nothing is yet calibrated, compared or shrunk.
 */
public record MatchValues(TeamValues home, TeamValues away) {
  /**
   * One side's part.
   *
   * @param xg of all its shots, penalties included
   * @param threat gained by its moves in open play
   * @param players those who had minutes
   * @param leadCredit its players' credit while it led, less that while it trailed
   * @param unevenMinutes in which the score was not level
   */
  public record TeamValues(
      double xg,
      double nonPenaltyXg,
      int nonPenaltyGoals,
      double threat,
      List<PlayerCredit> players,
      List<PairCredit> pairs,
      Credit leadCredit,
      double unevenMinutes) {
    public PlayerId player(int index) {
      return players.get(index).player();
    }
  }

  /**
   * One player's part.
   *
   * @param position where they spent longest
   * @param leadMinutes those played while ahead, less those while behind
   * @param postShotXg of the shots that they faced in goal
   */
  public record PlayerCredit(
      PlayerId player,
      PositionGroup position,
      double minutes,
      double leadMinutes,
      double postShotXg,
      Credit credit) {}

  /**
   * What two players did together. They are given by their index among the side's players.
   *
   * @param created by their passes to each other in open play, in goals
   * @param createdSquares the sum of the same passes' squares, which is large if a few made it all
   * @param beside minutes in which they defended neighbouring zones
   * @param usual what an average side achieves between them in those minutes
   * @param conceded what these opponents did
   */
  public record PairCredit(
      int first,
      int second,
      double created,
      double createdSquares,
      double beside,
      double usual,
      double conceded) {}

  public static MatchValues of(
      MatchSheet match, List<Action> actions, MatchPositions positions, MatchModels models) {
    return new Crediting(match, actions, positions, models).result();
  }

  public TeamValues team(Side side) {
    return side == Side.HOME ? home : away;
  }
}
