package dev.touchline.possession;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits a match into passages of play. One ends with a shot, a failed pass, an opponent's control,
 * a stoppage or the period. Challenges and deflections do not end it.
 */
public final class Passages {
  private final List<Passage> finished = new ArrayList<>();
  private final List<Action> current = new ArrayList<>();

  private Passages() {}

  /** The passages of one match's actions, which are in order of time. */
  public static List<Passage> split(List<Action> actions) {
    Passages passages = new Passages();
    actions.forEach(passages::read);
    passages.end(Outcome.LOSS);
    return passages.finished;
  }

  private void read(Action action) {
    switch (action.type()) {
      case FOUL, OFFSIDE, STOPPAGE, OWN_GOAL -> {
        if (action.stopsPlay()) {
          end(Outcome.LOSS);
        }
      }
      case PASS, SHOT, CARRY, CONTROL, CLEARANCE -> play(action);
      case TOUCH -> {
        if (continues(action)) {
          current.add(action);
        }
      }
      case DUEL, SAVE, PRESSURE -> {}
    }
  }

  private void play(Action action) {
    if (!continues(action)) {
      end(Outcome.LOSS);
    }
    current.add(action);
    if (action.type() == Action.Type.SHOT) {
      end(Outcome.ofShot(action));
    } else if (action.type() == Action.Type.PASS && action.result() == Action.Result.FAILURE) {
      end(Outcome.LOSS);
    }
  }

  private boolean continues(Action action) {
    return !current.isEmpty()
        && action.side() == current.get(0).side()
        && action.period() == current.get(0).period()
        && action.restart() == Restart.NONE;
  }

  private void end(Outcome outcome) {
    if (!current.isEmpty()) {
      finished.add(new Passage(current, outcome));
      current.clear();
    }
  }
}
