package dev.touchline.simulation;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.pitch.PenaltyArea;
import dev.touchline.tracking.Possession;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happened in one period, written down as a vendor would. */
final class Logbook {
  /** Metres. */
  private static final double HIGH_PASS = 28;

  private static final double WING = 18;

  final List<Action> actions = new ArrayList<>();
  final List<Incident> incidents = new ArrayList<>();
  final List<Possession> possessions = new ArrayList<>();
  final List<Interval> setPieces = new ArrayList<>();
  private @Nullable Side holder;
  private double heldSince;

  /**
   * The start of an action whose end is not yet known.
   *
   * @param sign turns pitch coordinates into the actor's
   */
  record Touch(Runner actor, int sign, Moment at, Body place, Restart restart) {}

  void add(Touch touch, Action.Type type, Result result, Body end) {
    add(touch, type, result, end, null, Double.NaN);
  }

  void add(
      Touch touch,
      Action.Type type,
      Result result,
      Body end,
      @Nullable Runner recipient,
      double expectedGoals) {
    actions.add(
        new Action(
            touch.at.period(),
            touch.at.seconds(),
            touch.actor.side,
            touch.actor.id,
            type,
            result,
            touch.restart,
            (float) (touch.sign * touch.place.x),
            (float) (touch.sign * touch.place.y),
            (float) (touch.sign * end.x),
            (float) (touch.sign * end.y),
            recipient == null ? null : recipient.id,
            (float) expectedGoals,
            qualifiers(touch, type, end)));
  }

  /** A pass is high when it is long, and a cross when it enters the box from a wing beside it. */
  private static Qualifiers qualifiers(Touch touch, Action.Type type, Body end) {
    Qualifiers.Builder seen = new Qualifiers.Builder();
    if ((type == Action.Type.PASS && touch.restart != Restart.THROW_IN)
        || type == Action.Type.SHOT) {
      seen.bodyPart =
          touch.actor.leftFooted() ? Qualifiers.BodyPart.LEFT_FOOT : Qualifiers.BodyPart.RIGHT_FOOT;
    }
    if (type == Action.Type.PASS) {
      seen.height =
          touch.place.distanceTo(end) > HIGH_PASS
              ? Qualifiers.Height.HIGH
              : Qualifiers.Height.GROUND;
      seen.isCross =
          touch.restart == Restart.NONE
              && Math.abs(touch.place.y) > WING
              && PenaltyArea.contains(touch.sign * end.x, end.y, Pitch.STANDARD);
    } else if (type == Action.Type.CONTROL) {
      seen.subtype = Qualifiers.Subtype.RECOVERY;
    } else if (type == Action.Type.TOUCH) {
      seen.subtype = Qualifiers.Subtype.MISCONTROL;
    }
    return seen.build();
  }

  /** Notes who has the ball from now on: nobody, when play stops. */
  void possession(@Nullable Side side, Moment now) {
    if (side == holder) {
      return;
    }
    if (holder != null) {
      possessions.add(new Possession(holder, new Interval(now.period(), heldSince, now.seconds())));
    }
    holder = side;
    heldSince = now.seconds();
  }
}
