package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A state of the ball and what came of it, from which the {@link PossessionModel} is fitted.
 *
 * @param next the state after the next action
 * @param xgAhead the chance of a goal from the shots that followed in the same possession
 */
public record ThreatSample(BallState state, BallState next, boolean shot, double xgAhead) {
  private static final double PRIOR_PRECISION = 0.1;

  /** Those of one match, latest first. Penalties have none: their threat is known. */
  public static List<ThreatSample> among(List<Action> actions, Pitch pitch, ShotModel shots) {
    double[] xg = shots.byAction(actions, pitch);
    List<Move> moves = Moves.among(actions, pitch);
    List<ThreatSample> samples = new ArrayList<>();
    Side holder = Side.HOME;
    double ahead = 0;
    for (int index = moves.size() - 1; index >= 0; index--) {
      Move move = moves.get(index);
      if (move.kind() != Move.Kind.DEFENCE) {
        ahead = move.from().side() == holder ? ahead : 0;
        ahead += (1 - ahead) * xg[move.action()];
        holder = move.from().side();
        if (move.from().restart() != Restart.PENALTY) {
          samples.add(
              new ThreatSample(move.from(), move.to(), move.kind() == Move.Kind.SHOT, ahead));
        }
      }
    }
    return samples;
  }

  /** With no samples the answer is the prior: threat that rises smoothly towards the goal. */
  public static PossessionModel fit(List<ThreatSample> samples, ShotModel shots) {
    SortedMap<ThreatTerm, Double> threat = regress(samples, sample -> true, ThreatSample::xgAhead);
    PossessionModel sofar = new PossessionModel(threat, threat, shots.penalty());
    return new PossessionModel(
        threat, regress(samples, sample -> !sample.shot, one -> one.loss(sofar)), shots.penalty());
  }

  private double loss(PossessionModel model) {
    return Math.max(0, model.threatOf(state) - model.worth(next, state.side()));
  }

  public static double rootMeanSquaredError(List<ThreatSample> samples, PossessionModel model) {
    return Math.sqrt(
        samples.stream()
            .mapToDouble(sample -> Math.pow(sample.xgAhead - model.threatOf(sample.state), 2))
            .average()
            .orElse(Double.NaN));
  }

  /** Like states are pooled first, which turns a million rows into a few thousand. */
  private static SortedMap<ThreatTerm, Double> regress(
      List<ThreatSample> samples,
      Predicate<ThreatSample> among,
      ToDoubleFunction<ThreatSample> response) {
    Map<BallState, double[]> pools = new LinkedHashMap<>();
    for (ThreatSample sample : samples) {
      if (among.test(sample)) {
        double[] countAndSum = pools.computeIfAbsent(sample.state.pooled(), key -> new double[2]);
        countAndSum[0]++;
        countAndSum[1] += response.applyAsDouble(sample);
      }
    }
    List<Row> rows = new ArrayList<>();
    pools.forEach(
        (state, pool) ->
            rows.add(
                Row.of(pool[1], Term.features(ThreatTerm.ALL, state)).offsetBy(Math.log(pool[0]))));
    double[] prior = ThreatTerm.ALL.stream().mapToDouble(ThreatSample::prior).toArray();
    return Term.named(
        ThreatTerm.ALL, Regression.around(Family.POISSON, prior, PRIOR_PRECISION).fit(rows));
  }

  private static double prior(ThreatTerm term) {
    return switch (term) {
      case INTERCEPT -> -4;
      case ADVANCE -> 1;
      case NEAR_GOAL -> 2;
      default -> 0;
    };
  }
}
