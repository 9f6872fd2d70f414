package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.ToDoubleFunction;

/**
 * A state of the ball and what came of it, from which the {@link PossessionModel} is fitted.
 *
 * @param next the state after the next action
 * @param xg that action's, if it was a shot; else 0
 * @param xgAhead the chance of a goal from all the shots that followed in the same possession
 */
public record ThreatSample(BallState state, BallState next, double xg, double xgAhead) {
  private static final double PRIOR_PRECISION = 0.1;

  /** Those of one match, latest first. Penalties have none: their threat is known. */
  public static List<ThreatSample> among(List<Action> actions, Pitch pitch, ShotModel shots) {
    double[] xg = Shot.byAction(actions, shots.shots(actions, pitch));
    List<StateChange> moves = Moves.among(actions, pitch);
    List<ThreatSample> samples = new ArrayList<>();
    Side holder = Side.HOME;
    double ahead = 0;
    for (int index = moves.size() - 1; index >= 0; index--) {
      StateChange move = moves.get(index);
      if (move.kind() != StateChange.Kind.DEFENCE) {
        ahead = move.from().side() == holder ? ahead : 0;
        ahead += (1 - ahead) * xg[move.action()];
        holder = move.from().side();
        if (move.from().restart() != Restart.PENALTY) {
          samples.add(new ThreatSample(move.from(), move.to(), xg[move.action()], ahead));
        }
      }
    }
    return samples;
  }

  /**
   * With no samples the answer is the prior: threat that rises smoothly towards the goal.
   *
   * @param minutes of the play that the samples come from
   */
  public static PossessionModel fit(List<ThreatSample> samples, double minutes, ShotModel shots) {
    SortedMap<ThreatTerm, Double> weights = regress(samples, ThreatSample::xgAhead);
    List<Double> noDanger = Collections.nCopies(DefendedZones.COUNT, 0.0);
    StateRegression threat =
        StateRegression.threatOf(new PossessionModel(weights, weights, shots.penalty(), noDanger));
    List<ThreatSample> moves = samples.stream().filter(sample -> sample.xg == 0).toList();
    return new PossessionModel(
        weights,
        regress(moves, move -> Math.max(0, -move.change(threat))),
        shots.penalty(),
        usualDanger(samples, minutes, threat));
  }

  private double change(StateRegression threat) {
    return next.worthTo(state.side(), threat.at(next)) - threat.at(state);
  }

  /** Threat gained in open play, and shots. Both sides and both flanks are pooled. */
  private static List<Double> usualDanger(
      List<ThreatSample> samples, double minutes, StateRegression threat) {
    double[] danger = new double[DefendedZones.COUNT];
    for (ThreatSample sample : samples) {
      boolean open = sample.state.restart() == Restart.NONE;
      double amount = sample.xg + (open ? ValuedMove.capped(sample.change(threat)) : 0);
      int zone = DefendedZones.crossedBy(sample.state, sample.next);
      danger[zone] += amount / 4 * 90 / minutes;
      danger[DefendedZones.mirrored(zone)] += amount / 4 * 90 / minutes;
    }
    return Arrays.stream(danger).boxed().toList();
  }

  public static double rootMeanSquaredError(List<ThreatSample> samples, PossessionModel model) {
    StateRegression threat = StateRegression.threatOf(model);
    return Math.sqrt(
        samples.stream()
            .mapToDouble(sample -> Math.pow(sample.xgAhead - threat.at(sample.state), 2))
            .average()
            .orElse(Double.NaN));
  }

  /** Like states are pooled first, which turns a million rows into a few thousand. */
  private static SortedMap<ThreatTerm, Double> regress(
      List<ThreatSample> samples, ToDoubleFunction<ThreatSample> response) {
    Map<BallState, double[]> pools = new LinkedHashMap<>();
    for (ThreatSample sample : samples) {
      double[] countAndSum = pools.computeIfAbsent(sample.state.pooled(), key -> new double[2]);
      countAndSum[0]++;
      countAndSum[1] += response.applyAsDouble(sample);
    }
    List<Row> rows = new ArrayList<>();
    pools.forEach(
        (state, pool) ->
            rows.add(Row.of(pool[1], ThreatTerm.allOf(state)).offsetBy(Math.log(pool[0]))));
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
