package dev.touchline.analysis;

import dev.touchline.match.MatchSheet;
import dev.touchline.models.ModelFormat;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;

/**
 * A kind of model: its file, and how it is fitted and scored. {@link ModelKinds} lists them all.
 *
 * @param settings the choices that are made rather than fitted, in words
 * @param fit from a baseline for each competition; it may refuse data that is too thin
 * @param measure what the loss is, such as "log loss"
 * @param loss on matches that the model has not seen; lower is better, and NaN is unknown
 * @param learnsFrom the matches that are of use to it
 * @param leastMatches how many of those a competition needs to take part
 */
record ModelKind<M extends Record>(
    ModelFormat<M> format,
    String settings,
    Function<List<Baseline>, M> fit,
    String measure,
    ToDoubleBiFunction<M, List<HeldOut>> loss,
    Predicate<MatchSheet> learnsFrom,
    int leastMatches) {
  private static final int USUAL_LEAST_MATCHES = 20;

  /**
   * One competition's latest matches.
   *
   * @param baseline those and the earlier ones, with the model that is being scored in use
   */
  record HeldOut(Baseline baseline, List<MatchSheet> matches) {
    /** The matches of earlier days. */
    List<MatchSheet> earlier() {
      return baseline.before(matches.get(0).date().orElseThrow()).matches();
    }
  }

  /** A kind that learns from competitions with twenty or more matches that have events. */
  ModelKind(
      ModelFormat<M> format,
      String settings,
      Function<List<Baseline>, M> fit,
      String measure,
      ToDoubleBiFunction<M, List<HeldOut>> loss) {
    this(format, settings, fit, measure, loss, MatchSheet::hasEvents, USUAL_LEAST_MATCHES);
  }

  ModelKind<M> learningFrom(Predicate<MatchSheet> usable, int least) {
    return new ModelKind<>(format, settings, fit, measure, loss, usable, least);
  }

  String name() {
    return format.kind();
  }
}
