package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Clamp;
import dev.touchline.numeric.Estimate;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Scores expected goals on one competition's shots, penalties apart, beside plain baselines. */
public final class ShotCheck {
  private static final double VAGUE = 0.01;

  /** Vendors round their figures, and a goal from a chance of 0 would cost without limit. */
  private static final double LEAST_CHANCE = 0.001;

  private static final List<ShotTerm> PLACE =
      List.of(ShotTerm.INTERCEPT, ShotTerm.DISTANCE, ShotTerm.ANGLE, ShotTerm.FREE_KICK);

  private ShotCheck() {}

  /** Where a shot's chance comes from. The first two are fitted on the very shots scored. */
  public enum Method {
    CONSTANT,
    /** With a term for direct free kicks. */
    DISTANCE_AND_ANGLE,
    UNCALIBRATED,
    TOUCHLINE,
    VENDOR
  }

  /**
   * One method's score.
   *
   * @param gain the share by which its log loss is below that of distance and angle
   */
  public record Score(
      Method method, int shots, int goals, double xg, double logLoss, Estimate gain) {}

  /** The vendor is scored where it gives a figure for every shot. */
  public static List<Score> of(List<ShotSituation> all, ShotModel model, Calibration calibration) {
    List<ShotSituation> shots = all.stream().filter(ShotSituation::isModelled).toList();
    Map<Method, List<Shot>> chances = new EnumMap<>(Method.class);
    List<Shot> plain = fitted(shots, PLACE);
    List<Shot> own =
        shots.stream().map(at -> new Shot(at.shot(), model.expectedGoals(at))).toList();
    chances.put(Method.CONSTANT, fitted(shots, List.of(ShotTerm.INTERCEPT)));
    chances.put(Method.DISTANCE_AND_ANGLE, plain);
    chances.put(Method.UNCALIBRATED, own);
    chances.put(Method.TOUCHLINE, own.stream().map(calibration::of).toList());
    chances.put(Method.VENDOR, shots.stream().map(at -> vendors(at.shot())).toList());
    return chances.entrySet().stream()
        .map(method -> score(method.getKey(), method.getValue(), plain))
        .filter(score -> score.shots > 0 && !Double.isNaN(score.xg))
        .toList();
  }

  private static Shot vendors(Action shot) {
    return new Shot(shot, Clamp.between(LEAST_CHANCE, shot.expectedGoals(), 1 - LEAST_CHANCE));
  }

  private static List<Shot> fitted(List<ShotSituation> shots, List<ShotTerm> terms) {
    List<Row> rows =
        shots.stream().map(at -> Row.of(Term.flag(at.scored()), Term.features(terms, at))).toList();
    double[] weights =
        Regression.around(Family.LOGISTIC, new double[terms.size()], VAGUE).fit(rows);
    return IntStream.range(0, rows.size())
        .mapToObj(
            at -> new Shot(shots.get(at).shot(), Family.LOGISTIC.mean(rows.get(at).score(weights))))
        .toList();
  }

  private static Score score(Method method, List<Shot> shots, List<Shot> plain) {
    Estimate gain =
        Bootstrap.STANDARD.ratio(
            IntStream.range(0, shots.size()).boxed().toList(),
            at -> plain.get(at).logLoss() - shots.get(at).logLoss(),
            at -> plain.get(at).logLoss());
    return new Score(
        method,
        shots.size(),
        (int) shots.stream().filter(Shot::scored).count(),
        shots.stream().mapToDouble(Shot::xg).sum(),
        shots.stream().mapToDouble(Shot::logLoss).average().orElse(Double.NaN),
        gain);
  }
}
