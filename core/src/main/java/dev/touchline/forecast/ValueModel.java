package dev.touchline.forecast;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Valuation;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.teamwork.LearntWeights;
import dev.touchline.teamwork.OutcomeWeights;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The paper's third experiment, whose predictor it does not state. Ours is a Poisson regression on
 * the venue and on each eleven's value per earlier match, relative to the competition's mean.
 */
final class ValueModel {
  private static final double PRECISION = 10;
  private static final double IMAGINED_MATCHES = 2;

  private final boolean pairs;
  private final LearntWeights learnt = new LearntWeights();
  private final Blend blend =
      new Blend(
          measure ->
              Regression.around(
                  Family.POISSON, new double[] {0, measure.homeAdvantage, 0, 0}, PRECISION));

  ValueModel(boolean pairs) {
    this.pairs = pairs;
  }

  PendingForecast quote(Fixture fixture, History known) {
    List<TeamMatch> league = PlayedMatch.sidesOf(fixture.relevant(known));
    Map<Statistic, Double> levels = new EnumMap<>(Statistic.class);
    Statistic.forecast().forEach(measure -> levels.put(measure, measure.levelOf(league)));
    OutcomeWeights weights = learnt.of(fixture.competition(), known);
    double usual =
        league.stream()
            .filter(match -> match.sheet().hasEvents())
            .mapToDouble(match -> weights.valueOf(match.play().totals().linkedPasses()))
            .average()
            .orElse(0);
    double home = standing(fixture.home(), known, weights, usual);
    double away = standing(fixture.away(), known, weights, usual);
    return blend.quote(
        fixture,
        (side, measure) ->
            new Blend.Inputs(
                requireNonNull(levels.get(measure)),
                1,
                fixture.venue(side),
                side == Side.HOME ? home : away,
                side == Side.HOME ? away : home),
        0);
  }

  /** The log of an eleven's value per match over that of all of an average side's passes. */
  private double standing(
      Fixture.Entry entry, History known, OutcomeWeights weights, double usual) {
    List<TeamMatch> matches =
        known.of(entry.team()).stream().filter(match -> match.sheet().hasEvents()).toList();
    if (usual <= 0 || entry.eleven().isEmpty()) {
      return 0;
    }
    Valuation valuation = new Valuation(matches, weights);
    List<PlayerId> eleven = entry.eleven();
    // Centralities count each pass at both its ends.
    double value =
        pairs ? valuation.pairs(eleven, 0).of(eleven) : valuation.individual(eleven).of(eleven) / 2;
    return Math.log((value / usual + IMAGINED_MATCHES) / (matches.size() + IMAGINED_MATCHES));
  }
}
