package dev.touchline.value;

import static dev.touchline.event.Qualifiers.yes;
import static dev.touchline.value.Term.flag;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.event.Qualifiers.BodyPart;
import dev.touchline.numeric.Clamp;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terms of a shot's log-odds. Lengths are in tens of metres and angles in radians. */
public enum ShotTerm implements Term<ShotSituation> {
  INTERCEPT,
  DISTANCE,
  LOG_DISTANCE,
  ANGLE,
  LOG_ANGLE,
  FREE_KICK,
  AFTER_SET_PIECE,
  AFTER_SAVE,
  GROUND_GAINED,
  ASSISTED,
  ASSIST_LOG_DISTANCE,
  ASSIST_FORWARDS,
  ASSIST_BACKWARDS,
  /** How far the keeper had to turn between the pass and the shot. */
  ASSIST_ACROSS_GOAL,
  HEADER(ShotDetail.BODY_PART),
  HEADER_DISTANCE(ShotDetail.BODY_PART),
  CROSS(ShotDetail.CROSS),
  HIGH_PASS(ShotDetail.PASS_HEIGHT),
  THROUGH_BALL(ShotDetail.THROUGH_BALL),
  AERIAL_DUEL(ShotDetail.AERIAL_DUEL),
  COUNTER_ATTACK(ShotDetail.COUNTER_ATTACK),
  UNDER_PRESSURE(ShotDetail.PRESSURE),
  /** Offsets the usual amount of the terms below. */
  FREEZE_FRAME(ShotDetail.FREEZE_FRAME),
  /** The log of the share of the goal that no opponent hides. */
  OPEN_GOAL(ShotDetail.FREEZE_FRAME),
  DEFENDERS_IN_THE_WAY(ShotDetail.FREEZE_FRAME),
  DEFENDER_CLOSE(ShotDetail.FREEZE_FRAME),
  KEEPER_OFF_LINE(ShotDetail.FREEZE_FRAME),
  KEEPER_OUT_OF_THE_WAY(ShotDetail.FREEZE_FRAME);

  static final List<ShotTerm> ALL = List.of(values());

  /** Those that every feed gives. */
  static final List<ShotTerm> COMMON =
      Stream.of(values()).filter(term -> term.needs == null).toList();

  private final @Nullable ShotDetail needs;

  ShotTerm() {
    needs = null;
  }

  ShotTerm(ShotDetail needs) {
    this.needs = needs;
  }

  boolean isKnown(ShotSituation at) {
    return needs == null || at.recorded().contains(needs);
  }

  /** Zero where the feed lacks what it needs. */
  @Override
  public double of(ShotSituation at) {
    if (!isKnown(at)) {
      return 0;
    }
    Action assist = at.assist();
    Qualifiers shot = at.shot().qualifiers();
    Qualifiers pass = assist == null ? Qualifiers.NONE : assist.qualifiers();
    double distance = at.place().distance() / 10;
    double forwards = (at.assistPlace().depth() - at.place().depth()) / 10;
    boolean header = shot.bodyPart() == BodyPart.HEAD || shot.bodyPart() == BodyPart.OTHER;
    return switch (this) {
      case INTERCEPT, FREEZE_FRAME -> 1;
      case DISTANCE -> distance;
      case LOG_DISTANCE -> Math.log(0.1 + distance);
      case ANGLE -> at.place().angle();
      case LOG_ANGLE -> Math.log(0.02 + at.place().angle());
      case FREE_KICK -> flag(at.shot().restart() == Action.Restart.FREE_KICK);
      case AFTER_SET_PIECE -> flag(at.afterSetPiece());
      case AFTER_SAVE -> flag(at.afterSave());
      case GROUND_GAINED -> at.metresGained() / 10;
      case ASSISTED -> flag(assist != null);
      case ASSIST_LOG_DISTANCE ->
          assist == null ? 0 : Math.log(0.1 + at.assistPlace().distance() / 10);
      case ASSIST_FORWARDS -> Clamp.between(0, forwards, 3);
      case ASSIST_BACKWARDS -> Clamp.between(0, -forwards, 3);
      case ASSIST_ACROSS_GOAL -> Math.abs(at.assistPlace().bearing() - at.place().bearing());
      case HEADER -> flag(header);
      case HEADER_DISTANCE -> header ? distance : 0;
      case CROSS -> flag(yes(pass.isCross()));
      case HIGH_PASS -> flag(pass.height() == Qualifiers.Height.HIGH);
      case THROUGH_BALL -> flag(yes(pass.isThroughBall()));
      case AERIAL_DUEL -> flag(at.afterAerialDuel());
      case COUNTER_ATTACK -> flag(yes(shot.isCounterAttack()));
      case UNDER_PRESSURE -> flag(yes(shot.underPressure()));
      case OPEN_GOAL -> at.cover().logOpenShare();
      case DEFENDERS_IN_THE_WAY -> at.cover().defendersInTheWay();
      case DEFENDER_CLOSE -> at.cover().closeness();
      case KEEPER_OFF_LINE -> at.cover().keeperOffLine() / 10;
      case KEEPER_OUT_OF_THE_WAY -> flag(!at.cover().keeperInTheWay());
    };
  }
}
