package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers.Subtype;
import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Note;
import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out from what follows a pass who received it and, for a goal kick, whether anybody did. */
final class Recipients {
  /** Seconds. After a longer silence play is missing, as it is during a replay. */
  private static final double LONGEST_WAIT = 20;

  private static final int ACTIONS_SEARCHED = 8;

  /** A scramble for a long ball can run to several challenges, each logged for both sides. */
  private static final int ACTIONS_AFTER_GOAL_KICK = 20;

  private Recipients() {}

  /** Also takes the intended recipient off a pass that failed. */
  static List<Action> infer(List<Action> play, FeedNotes notes) {
    List<Action> result = new ArrayList<>(play);
    int inferred = 0;
    int unknown = 0;
    for (int index = 0; index < play.size(); index++) {
      Action action = play.get(index);
      if (action.isCompletedPass() && action.recipient() == null) {
        PlayerId recipient = nextTouch(play, index);
        result.set(index, action.withPlayers(action.player(), recipient));
        inferred += recipient == null ? 0 : 1;
        unknown += recipient == null ? 1 : 0;
      } else if (!action.isCompletedPass() && action.recipient() != null) {
        result.set(index, action.withPlayers(action.player(), null));
      }
    }
    notes.count(Note.Kind.INFERRED, "recipients", "Recipients from the next touch", inferred);
    notes.count(Note.Kind.READ, "recipients", "Completed passes to nobody known", unknown);
    return result;
  }

  private static @Nullable PlayerId nextTouch(List<Action> play, int passIndex) {
    Action pass = play.get(passIndex);
    for (Action next : following(play, passIndex, ACTIONS_SEARCHED)) {
      if (breaksPlay(pass, next)) {
        return null;
      }
      boolean contest = next.type() == Action.Type.DUEL || next.type() == Action.Type.TOUCH;
      PlayerId player = next.player();
      if (next.side() == pass.side() && player != null && !player.equals(pass.player())) {
        return player;
      }
      if (!contest) {
        return null;
      }
    }
    return null;
  }

  /** The next few actions, without those that play goes on through. */
  private static List<Action> following(List<Action> play, int passIndex, int most) {
    List<Action> following = new ArrayList<>(most);
    for (int index = passIndex + 1; index < play.size() && following.size() < most; index++) {
      Action next = play.get(index);
      if (next.type() != Action.Type.PRESSURE && next.qualifiers().subtype() != Subtype.ADVANTAGE) {
        following.add(next);
      }
    }
    return following;
  }

  /** Settles each goal kick that has no result by which side has the ball after it. */
  static List<Action> judgeGoalKicks(List<Action> play, FeedNotes notes) {
    List<Action> result = new ArrayList<>(play);
    int judged = 0;
    for (int index = 0; index < play.size(); index++) {
      Action kick = play.get(index);
      if (kick.restart() == Action.Restart.GOAL_KICK && kick.result() == Action.Result.UNKNOWN) {
        result.set(
            index,
            kick.withResult(resultOf(kick, following(play, index, ACTIONS_AFTER_GOAL_KICK))));
        judged++;
      }
    }
    notes.count(Note.Kind.INFERRED, "goal kicks", "Goal kicks judged by what followed", judged);
    return result;
  }

  /** Challenges, an opponent's deflection and whistles decide nothing; the restart does. */
  private static Action.Result resultOf(Action kick, List<Action> following) {
    for (Action next : following) {
      boolean own = next.side() == kick.side();
      boolean contest =
          next.type() == Action.Type.DUEL || (next.type() == Action.Type.TOUCH && !own);
      if (next.period() == kick.period() && !contest && !next.stopsPlay()) {
        return own ? Action.Result.SUCCESS : Action.Result.FAILURE;
      }
    }
    return Action.Result.UNKNOWN;
  }

  private static boolean breaksPlay(Action pass, Action next) {
    return next.period() != pass.period()
        || next.seconds() - pass.seconds() > LONGEST_WAIT
        || next.restart() != Action.Restart.NONE
        || next.type() == Action.Type.STOPPAGE
        || next.type() == Action.Type.OFFSIDE;
  }
}
