package dev.touchline.event;

import org.jspecify.annotations.Nullable;

/**
 * What a vendor saw of an action beyond who, when and where. Null and NaN mean "not recorded",
 * which differs from "no". Each component is a column of the stored actions.
 *
 * @param eventId the vendor's own id for the event
 * @param subtype what kind of duel, control, touch or save it was
 * @param isInterception whether it cut out an opponent's pass, which a first-time pass or a
 *     clearance can do
 * @param isCounterAttack as the vendor judged it
 * @param height of a pass
 * @param swing of a corner or a crossed free kick
 * @param possession the number of the match's possession that it belongs to, from 1
 * @param goalMouthY metres left of the goal's centre that a shot was bound for, else NaN
 * @param goalMouthZ metres above the ground that a shot was bound for, else NaN
 * @param postShotExpectedGoals the vendor's figure once the shot's flight is known, else NaN
 */
public record Qualifiers(
    @Nullable String eventId,
    @Nullable Subtype subtype,
    @Nullable BodyPart bodyPart,
    @Nullable Boolean isCross,
    @Nullable Boolean isThroughBall,
    @Nullable Boolean isInterception,
    @Nullable Boolean isCounterAttack,
    @Nullable Height height,
    @Nullable Swing swing,
    @Nullable Boolean underPressure,
    @Nullable Integer possession,
    float goalMouthY,
    float goalMouthZ,
    float postShotExpectedGoals,
    @Nullable FreezeFrame freezeFrame) {
  public static final Qualifiers NONE = new Builder().build();

  /** A finer kind than the action's type. */
  public enum Subtype {
    /** A duel, by the player who tries to dribble past. */
    TAKE_ON,
    /** A duel, by the player who is challenged while holding the ball. */
    HOLD_UP,
    /** A duel, by the player who tries to win the ball; it fails when dribbled past. */
    TACKLE,
    AERIAL_DUEL,
    LOOSE_BALL_DUEL,
    RECOVERY,
    BLOCK,
    MISCONTROL,
    KEEPER_CLAIM,
    KEEPER_PUNCH,
    KEEPER_PICK_UP,
    /** A keeper leaving the line to meet the ball. */
    KEEPER_SWEEP,
    /** A foul after which the referee let play go on. */
    ADVANTAGE
  }

  /** What the ball was played with. */
  public enum BodyPart {
    HEAD,
    LEFT_FOOT,
    RIGHT_FOOT,
    /** Either foot, where the vendor does not say which. */
    FOOT,
    HANDS,
    OTHER
  }

  /** How high a pass rose. */
  public enum Height {
    GROUND,
    LOW,
    /** Above the shoulder. */
    HIGH
  }

  /** How a delivery curls, towards the goal or away from it. */
  public enum Swing {
    INSWINGING,
    OUTSWINGING,
    STRAIGHT
  }

  /** Whether a flag is recorded and set. */
  public static boolean yes(@Nullable Boolean flag) {
    return Boolean.TRUE.equals(flag);
  }

  public Builder toBuilder() {
    Builder copy = new Builder();
    copy.eventId = eventId;
    copy.subtype = subtype;
    copy.bodyPart = bodyPart;
    copy.isCross = isCross;
    copy.isThroughBall = isThroughBall;
    copy.isInterception = isInterception;
    copy.isCounterAttack = isCounterAttack;
    copy.height = height;
    copy.swing = swing;
    copy.underPressure = underPressure;
    copy.possession = possession;
    copy.goalMouthY = goalMouthY;
    copy.goalMouthZ = goalMouthZ;
    copy.postShotExpectedGoals = postShotExpectedGoals;
    copy.freezeFrame = freezeFrame;
    return copy;
  }

  /** A reader sets the fields that its vendor records. */
  public static final class Builder {
    public @Nullable String eventId;
    public @Nullable Subtype subtype;
    public @Nullable BodyPart bodyPart;
    public @Nullable Boolean isCross;
    public @Nullable Boolean isThroughBall;
    public @Nullable Boolean isInterception;
    public @Nullable Boolean isCounterAttack;
    public @Nullable Height height;
    public @Nullable Swing swing;
    public @Nullable Boolean underPressure;
    public @Nullable Integer possession;
    public float goalMouthY = Float.NaN;
    public float goalMouthZ = Float.NaN;
    public float postShotExpectedGoals = Float.NaN;
    public @Nullable FreezeFrame freezeFrame;

    public Qualifiers build() {
      return new Qualifiers(
          eventId,
          subtype,
          bodyPart,
          isCross,
          isThroughBall,
          isInterception,
          isCounterAttack,
          height,
          swing,
          underPressure,
          possession,
          goalMouthY,
          goalMouthZ,
          postShotExpectedGoals,
          freezeFrame);
    }
  }
}
