package dev.touchline.event;

import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import org.jspecify.annotations.Nullable;

/**
 * One touch of the ball or one stoppage. Places are metres from the centre spot with the acting
 * side attacking +x and its left at +y, and NaN where the vendor gives none.
 *
 * @param seconds from the start of the period
 * @param side the side that acts, which need not be the side in possession
 * @param recipient who received a completed pass, as named or as inferred from the next touch
 * @param expectedGoals the vendor's own figure for a shot, else NaN
 */
public record Action(
    int period,
    double seconds,
    Side side,
    @Nullable PlayerId player,
    Type type,
    Result result,
    Restart restart,
    float x,
    float y,
    float endX,
    float endY,
    @Nullable PlayerId recipient,
    float expectedGoals,
    Qualifiers qualifiers) {

  /** What was done. */
  public enum Type {
    PASS,
    SHOT,
    /** Running with the ball. */
    CARRY,
    /** Taking control: a recovery, an interception that sticks, a keeper's catch. */
    CONTROL,
    /** A touch without control: a block, a ricochet, a miscontrol. */
    TOUCH,
    CLEARANCE,
    /** A challenge, tackle or take-on, from the acting player's point of view. */
    DUEL,
    SAVE,
    OWN_GOAL,
    FOUL,
    OFFSIDE,
    /** The ball out of play, or any other whistle. */
    STOPPAGE,
    /** Closing down the player on the ball. It is no touch. */
    PRESSURE
  }

  /** How it came off. Shots use the last four, everything else the first three. */
  public enum Result {
    SUCCESS,
    FAILURE,
    /** Neither: the vendor could not see, or the ball was put out for an injury. */
    UNKNOWN,
    GOAL,
    /** On target and kept out. */
    SAVED,
    BLOCKED,
    /** Wide, high or off the woodwork. */
    OFF_TARGET
  }

  /** The dead ball that a pass or shot was taken from. */
  public enum Restart {
    NONE,
    KICK_OFF,
    THROW_IN,
    GOAL_KICK,
    CORNER,
    FREE_KICK,
    PENALTY
  }

  public Moment at() {
    return new Moment(period, seconds);
  }

  public boolean isCompletedPass() {
    return type == Type.PASS && result == Result.SUCCESS;
  }

  /** Completed or not. */
  public boolean isOpenPlayPass() {
    return type == Type.PASS && restart == Restart.NONE;
  }

  /** Whether the ball is dead after it. A foul with advantage played leaves it alive. */
  public boolean stopsPlay() {
    return switch (type) {
      case FOUL -> qualifiers.subtype() != Qualifiers.Subtype.ADVANTAGE;
      case OFFSIDE, STOPPAGE, OWN_GOAL -> true;
      default -> result == Result.GOAL;
    };
  }

  public Action withSeconds(double newSeconds) {
    return new Action(
        period,
        newSeconds,
        side,
        player,
        type,
        result,
        restart,
        x,
        y,
        endX,
        endY,
        recipient,
        expectedGoals,
        qualifiers);
  }

  public Action withSide(Side newSide) {
    return new Action(
        period,
        seconds,
        newSide,
        player,
        type,
        result,
        restart,
        x,
        y,
        endX,
        endY,
        recipient,
        expectedGoals,
        qualifiers);
  }

  public Action withPlayers(@Nullable PlayerId newPlayer, @Nullable PlayerId newRecipient) {
    return new Action(
        period,
        seconds,
        side,
        newPlayer,
        type,
        result,
        restart,
        x,
        y,
        endX,
        endY,
        newRecipient,
        expectedGoals,
        qualifiers);
  }

  public Action withResult(Result newResult) {
    return new Action(
        period,
        seconds,
        side,
        player,
        type,
        newResult,
        restart,
        x,
        y,
        endX,
        endY,
        recipient,
        expectedGoals,
        qualifiers);
  }

  public Action withQualifiers(Qualifiers newQualifiers) {
    return new Action(
        period,
        seconds,
        side,
        player,
        type,
        result,
        restart,
        x,
        y,
        endX,
        endY,
        recipient,
        expectedGoals,
        newQualifiers);
  }

  /** With every place stretched along and across the pitch; -1 for both is a half turn. */
  public Action scaled(float along, float across) {
    Qualifiers.Builder moved = qualifiers.toBuilder();
    if (moved.freezeFrame != null) {
      moved.freezeFrame = moved.freezeFrame.scaled(along, across);
    }
    return new Action(
        period,
        seconds,
        side,
        player,
        type,
        result,
        restart,
        along * x,
        across * y,
        along * endX,
        across * endY,
        recipient,
        expectedGoals,
        moved.build());
  }
}
