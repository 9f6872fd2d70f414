package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.Pitch;
import dev.touchline.possession.SetPiece;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that was known as a shot was struck. The shot's own result and flight are no part of it.
 *
 * @param assist the completed pass that set it up
 * @param metresGained how far the ball came up the pitch in the last ten seconds
 * @param recorded the details that this feed gives
 */
public record ShotSituation(
    Action shot,
    GoalView place,
    @Nullable Action assist,
    GoalView assistPlace,
    boolean afterSetPiece,
    boolean afterSave,
    boolean afterAerialDuel,
    double metresGained,
    GoalCover cover,
    Set<ShotDetail> recorded) {
  private static final double ATTACK_SECONDS = 10;

  /** Seconds within which a save or a duel still bears on the shot. */
  private static final double JUST_BEFORE = 5;

  /** One for each shot among a match's actions, in order. */
  public static List<ShotSituation> among(List<Action> actions, Pitch pitch) {
    Set<ShotDetail> flags = ShotDetail.flaggedIn(actions);
    List<ShotSituation> situations = new ArrayList<>();
    for (int index = 0; index < actions.size(); index++) {
      Action shot = actions.get(index);
      if (shot.type() == Action.Type.SHOT) {
        situations.add(of(shot, leadUp(actions, index), flags, pitch));
      }
    }
    return situations;
  }

  /** The unbroken play before a shot, latest first. */
  private static List<Action> leadUp(List<Action> actions, int index) {
    Action shot = actions.get(index);
    List<Action> play = new ArrayList<>();
    for (int at = index - 1; at >= 0 && actions.get(at + 1).restart() == Restart.NONE; at--) {
      Action earlier = actions.get(at);
      if (earlier.period() != shot.period()
          || shot.seconds() - earlier.seconds() > SetPiece.SECONDS) {
        break;
      }
      play.add(earlier);
    }
    return play;
  }

  private static ShotSituation of(
      Action shot, List<Action> leadUp, Set<ShotDetail> flags, Pitch pitch) {
    Action played = null;
    boolean save = false;
    boolean aerial = false;
    boolean setPiece = false;
    double deepest = shot.x();
    for (Action action : leadUp) {
      double ago = shot.seconds() - action.seconds();
      boolean own = action.side() == shot.side();
      if (played == null) {
        save |= ago < JUST_BEFORE && action.type() == Action.Type.SAVE;
        aerial |=
            ago < JUST_BEFORE && action.qualifiers().subtype() == Qualifiers.Subtype.AERIAL_DUEL;
        played = strikesBall(action) ? action : null;
      }
      if (ago < ATTACK_SECONDS && !Float.isNaN(action.x())) {
        deepest = Math.min(deepest, own ? action.x() : -action.x());
      }
      setPiece |=
          own && (action.restart() == Restart.CORNER || action.restart() == Restart.FREE_KICK);
    }
    Action assist = played != null && setsUp(played, shot) ? played : null;
    GoalView place = GoalView.from(shot.x(), shot.y(), pitch);
    Action origin = assist == null ? shot : assist;
    Set<ShotDetail> recorded = EnumSet.noneOf(ShotDetail.class);
    recorded.addAll(flags);
    recorded.addAll(ShotDetail.seenOn(shot));
    return new ShotSituation(
        shot,
        place,
        assist,
        GoalView.from(origin.x(), origin.y(), pitch),
        setPiece,
        save,
        aerial,
        shot.x() - deepest,
        GoalCover.of(shot, place),
        recorded);
  }

  private static boolean strikesBall(Action action) {
    return action.type() == Action.Type.PASS
        || action.type() == Action.Type.SHOT
        || action.type() == Action.Type.CLEARANCE;
  }

  private static boolean setsUp(Action pass, Action shot) {
    return pass.side() == shot.side()
        && pass.isCompletedPass()
        && Float.isFinite(pass.x() + pass.y());
  }

  public boolean isPenalty() {
    return shot.restart() == Restart.PENALTY;
  }

  /** Whether the regression speaks for it: it has a place and is no penalty. */
  boolean isModelled() {
    return !isPenalty() && place.isKnown();
  }

  public boolean scored() {
    return shot.result() == Action.Result.GOAL;
  }

  /** As a feed that lacks one detail would give it. */
  ShotSituation without(ShotDetail detail) {
    Set<ShotDetail> fewer = EnumSet.noneOf(ShotDetail.class);
    fewer.addAll(recorded);
    fewer.remove(detail);
    return new ShotSituation(
        shot,
        place,
        assist,
        assistPlace,
        afterSetPiece,
        afterSave,
        afterAerialDuel,
        metresGained,
        cover,
        fewer);
  }
}
