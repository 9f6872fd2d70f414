package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What an action did for its side, in goals: the threat after it less the threat before, where the
 * opponents' threat counts against. A shot ends in its expected goals, whether or not it scores.
 *
 * @param gained the part that moved the ball forward in open play, which a match's momentum sums
 */
public record ActionValue(Action action, double value, double gained) {
  /** One for each of a match's actions, in order. Those that change nothing are worth 0. */
  public static List<ActionValue> among(
      List<Action> actions, Pitch pitch, MatchModels models, Calibration calibration) {
    double[] value = new double[actions.size()];
    double[] gained = new double[actions.size()];
    for (ValuedMove move : ValuedMove.among(actions, pitch, models)) {
      value[move.index()] += calibration.factor() * move.change();
      gained[move.index()] += calibration.factor() * move.gain();
    }
    return IntStream.range(0, value.length)
        .mapToObj(at -> new ActionValue(actions.get(at), value[at], gained[at]))
        .toList();
  }
}
