package dev.touchline.lineup.squad;

import dev.touchline.history.Teammate;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import java.util.List;

/**
 * A player who might be picked.
 *
 * @param minutes played in the latest matches, for any team of the competition
 * @param tried whether those are enough to judge by
 */
public record Candidate(Teammate player, double minutes, boolean tried, Versatility versatility) {
  /** The {@link #makeshiftAt makeshift} of a player who is picked there only on the user's word. */
  public static final int FAR_FROM_HOME = 4;

  private static final int UNPLACED = 3;

  public PlayerId id() {
    return player.id();
  }

  public boolean keepsGoal() {
    return versatility.isAtHome(Position.GOALKEEPER);
  }

  public boolean playsIn(Line line) {
    return versatility.main().line().orElse(null) == line;
  }

  /** Whether the usual position is on the wing, behind the strikers or up front. */
  public boolean isAttacker() {
    return isAttacking(versatility.main());
  }

  public static boolean isAttacking(Position position) {
    return position == Position.ATTACKING_MIDFIELDER || position.line().orElse(null) == Line.ATTACK;
  }

  /** Only goalkeepers play in goal, and they play nowhere else. */
  public boolean canFill(Position position) {
    return position == Position.GOALKEEPER
        ? keepsGoal()
        : !keepsGoal() || versatility.familiarity(position) >= Versatility.NEARBY;
  }

  /** 0 for a tried player at home there; 1 more each for standing in and for being untried. */
  public int makeshiftAt(Position position) {
    if (versatility.main() == Position.UNKNOWN) {
      return UNPLACED;
    }
    if (versatility.familiarity(position) < Versatility.NEARBY) {
      return FAR_FROM_HOME;
    }
    return (versatility.isAtHome(position) ? 0 : 1) + (tried ? 0 : 1);
  }

  /** With a further position, on the user's word. */
  public Candidate alsoAt(Position position) {
    return new Candidate(player, minutes, tried, versatility.with(List.of(position)));
  }
}
