package dev.touchline.possession;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Qualifiers;
import dev.touchline.event.Qualifiers.Swing;
import dev.touchline.match.Biography.Foot;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.pitch.PenaltyArea;
import dev.touchline.pitch.Third;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A corner, free kick, throw-in, goal kick or penalty, and what came of it.
 *
 * @param delivery the pass or shot that put the ball in play
 * @param firstContact the next touch by either side; null after a direct shot, or if there was none
 * @param shots the taking side's, in both phases
 */
public record SetPiece(Action delivery, @Nullable Action firstContact, List<Action> shots) {
  /** Every restart but the kick-off. */
  public static final List<Restart> KINDS =
      List.of(
          Restart.CORNER, Restart.FREE_KICK, Restart.THROW_IN, Restart.GOAL_KICK, Restart.PENALTY);

  /** Seconds after the delivery in which a shot still belongs to it, unless play restarts. */
  public static final double SECONDS = 15;

  /** Seconds that a delivery can be in flight. */
  private static final double FLIGHT_SECONDS = 6;

  /** Metres. A throw-in into the box from this far is a long throw. */
  private static final double LONG_THROW = 20;

  /** Where a delivery went. Near and far are as the taker sees them. */
  public enum Target {
    /** A shot at goal. */
    DIRECT,
    /** Not into the box. A corner is short only if it found a team-mate. */
    SHORT,
    NEAR_POST,
    /** Between the posts. */
    CENTRE,
    FAR_POST,
    UNKNOWN;

    public boolean isInBox() {
      return this == NEAR_POST || this == CENTRE || this == FAR_POST;
    }
  }

  public SetPiece {
    shots = List.copyOf(shots);
  }

  /** The set pieces among one match's actions, which are in order of time. */
  public static List<SetPiece> among(List<Action> actions) {
    List<SetPiece> found = new ArrayList<>();
    Action last = null;
    for (int index = 0; index < actions.size(); index++) {
      Action action = actions.get(index);
      if (KINDS.contains(action.restart()) && !isSameKick(last, action)) {
        found.add(of(action, aftermath(actions, index)));
        last = action;
      }
    }
    return found;
  }

  /** A cross that goes straight in is both a pass and a shot. */
  private static boolean isSameKick(@Nullable Action delivery, Action action) {
    return delivery != null
        && delivery.restart() == action.restart()
        && delivery.at().equals(action.at())
        && action.type() == Action.Type.SHOT;
  }

  /** From the delivery until time is up, a goal is scored or play restarts. */
  private static List<Action> aftermath(List<Action> actions, int index) {
    Action delivery = actions.get(index);
    int end = index + 1;
    while (end < actions.size() && actions.get(end - 1).result() != Action.Result.GOAL) {
      Action next = actions.get(end);
      if (next.period() != delivery.period()
          || next.seconds() - delivery.seconds() > SECONDS
          || (next.restart() != Restart.NONE && !isSameKick(delivery, next))) {
        break;
      }
      end++;
    }
    return actions.subList(index, end);
  }

  private static SetPiece of(Action delivery, List<Action> play) {
    List<Action> shots =
        play.stream()
            .filter(action -> action.type() == Action.Type.SHOT && action.side() == delivery.side())
            .toList();
    Optional<Action> contact =
        play.stream()
            .skip(1)
            .takeWhile(next -> next.seconds() - delivery.seconds() <= FLIGHT_SECONDS)
            .filter(next -> next.type() != Action.Type.PRESSURE && !isLostDuel(next))
            .findFirst()
            .filter(next -> next.type() == Action.Type.SHOT || !next.stopsPlay())
            .filter(next -> delivery.type() == Action.Type.PASS && !isSameKick(delivery, next));
    return new SetPiece(delivery, contact.orElse(null), shots);
  }

  private static boolean isLostDuel(Action action) {
    return action.type() == Action.Type.DUEL && action.result() != Action.Result.SUCCESS;
  }

  public Restart kind() {
    return delivery.restart();
  }

  public Side side() {
    return delivery.side();
  }

  public boolean wonFirstContact() {
    return firstContact != null && firstContact.side() == side();
  }

  /** The shots that were neither the kick itself nor its first contact. */
  public List<Action> secondPhase() {
    return shots.stream()
        .filter(shot -> shot.restart() == Restart.NONE && !isFirstContact(shot))
        .toList();
  }

  /** Some vendors record a header as a duel won and then a shot. */
  private boolean isFirstContact(Action shot) {
    return firstContact != null
        && shot.player() != null
        && shot.player().equals(firstContact.player())
        && shot.seconds() - firstContact.seconds() <= Turnover.LOOSE_SECONDS;
  }

  public int goals() {
    return (int) shots.stream().filter(shot -> shot.result() == Action.Result.GOAL).count();
  }

  public Target target(Pitch pitch) {
    if (delivery.type() == Action.Type.SHOT) {
      return Target.DIRECT;
    }
    if (Float.isNaN(delivery.endX() + delivery.y())) {
      return Target.UNKNOWN;
    }
    double towardsTaker = delivery.y() < 0 ? -delivery.endY() : delivery.endY();
    if (!PenaltyArea.contains(delivery.endX(), delivery.endY(), pitch)) {
      if (kind() != Restart.CORNER) {
        return Target.SHORT;
      }
      if (towardsTaker < -PenaltyArea.GOAL_AREA_HALF_WIDTH) {
        return Target.FAR_POST;
      }
      // Some vendors end a failed corner where it was cleared to.
      return delivery.isCompletedPass() ? Target.SHORT : Target.UNKNOWN;
    }
    if (Math.abs(towardsTaker) <= PenaltyArea.GOAL_HALF_WIDTH) {
      return Target.CENTRE;
    }
    return towardsTaker > 0 ? Target.NEAR_POST : Target.FAR_POST;
  }

  public boolean isIntoBox(Pitch pitch) {
    return target(pitch).isInBox();
  }

  public boolean isLongThrow(Pitch pitch) {
    return kind() == Restart.THROW_IN
        && isIntoBox(pitch)
        && Math.hypot(delivery.endX() - delivery.x(), delivery.endY() - delivery.y()) >= LONG_THROW;
  }

  /**
   * Whether it is an attack on goal and not just a way to restart: a corner, a penalty, a long
   * throw, or a free kick that is shot, crossed into the box or taken in the final third.
   */
  public boolean isAttacking(Pitch pitch) {
    return switch (kind()) {
      case CORNER, PENALTY -> true;
      case FREE_KICK ->
          target(pitch) == Target.DIRECT
              || isIntoBox(pitch)
              || Third.of(delivery.x(), pitch) == Third.FINAL;
      case THROW_IN -> isLongThrow(pitch);
      case GOAL_KICK, KICK_OFF, NONE -> false;
    };
  }

  /** The foot that took it: as recorded, or else the one that the taker prefers. */
  public Optional<Foot> foot(@Nullable Foot preferred) {
    Qualifiers.BodyPart part = delivery.qualifiers().bodyPart();
    if (part == Qualifiers.BodyPart.LEFT_FOOT || part == Qualifiers.BodyPart.RIGHT_FOOT) {
      return Optional.of(part == Qualifiers.BodyPart.LEFT_FOOT ? Foot.LEFT : Foot.RIGHT);
    }
    return Optional.ofNullable(preferred)
        .filter(foot -> foot != Foot.BOTH && kind() != Restart.THROW_IN);
  }

  /** As recorded, or else from the foot: a right foot swings a corner in from the left. */
  public Optional<Swing> swing(@Nullable Foot preferred, Pitch pitch) {
    Swing recorded = delivery.qualifiers().swing();
    if (recorded != null || kind() != Restart.CORNER || !isIntoBox(pitch)) {
      return Optional.ofNullable(recorded);
    }
    return foot(preferred)
        .map(foot -> (foot == Foot.RIGHT) == (delivery.y() > 0))
        .map(inwards -> inwards ? Swing.INSWINGING : Swing.OUTSWINGING);
  }
}
