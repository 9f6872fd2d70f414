package dev.touchline.finding.measure;

import dev.touchline.event.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A measure in one match, with the actions behind it, which pictures and clips show.
 *
 * @param exposure what the amount is out of: attempts, or matches; zero when nothing was recorded
 * @param raising the actions that make the value high
 * @param lowering those that make it low
 */
public record Count(double amount, double exposure, List<Action> raising, List<Action> lowering) {
  static final Count NOT_RECORDED = of(0, 0);

  static Count of(double amount, double exposure) {
    return new Count(amount, exposure, List.of(), List.of());
  }

  static Count share(List<Action> attempts, Predicate<Action> counted) {
    return share(attempts, counted, action -> action);
  }

  static <T> Count share(List<T> attempts, Predicate<T> counted, Function<T, Action> shownBy) {
    List<Action> hits = new ArrayList<>();
    List<Action> misses = new ArrayList<>();
    for (T attempt : attempts) {
      (counted.test(attempt) ? hits : misses).add(shownBy.apply(attempt));
    }
    return new Count(hits.size(), attempts.size(), hits, misses);
  }

  /** One side's share of what both did. */
  static Count against(List<Action> own, List<Action> theirs) {
    return new Count(own.size(), own.size() + theirs.size(), own, theirs);
  }

  /** Actions whose value is NaN are left out. */
  static Count mean(List<Action> actions, ToDoubleFunction<Action> value) {
    List<Action> known =
        actions.stream().filter(action -> !Double.isNaN(value.applyAsDouble(action))).toList();
    double sum = known.stream().mapToDouble(value).sum();
    Count halves = share(known, action -> value.applyAsDouble(action) * known.size() > sum);
    return new Count(sum, known.size(), halves.raising, halves.lowering);
  }

  Count onlyIf(boolean recorded) {
    return recorded ? this : NOT_RECORDED;
  }

  /** The actions that show why the value is high, or low. Of a plain count, those counted. */
  public List<Action> showing(boolean high) {
    return (high && !raising.isEmpty()) || lowering.isEmpty() ? raising : lowering;
  }
}
