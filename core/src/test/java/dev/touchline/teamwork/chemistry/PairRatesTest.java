package dev.touchline.teamwork.chemistry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.numeric.Estimate;
import dev.touchline.teamwork.SimulatedSeason;
import dev.touchline.value.SimulatedValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PairRatesTest {
  private static final double PASS_WORTH = 0.02;

  /** With the spread of pairs that is planted. */
  private static final ChemistryModel MODEL =
      ChemistryModel.PRIOR.with(new ChemistryModel.Shapes(12, 40, 30));

  private final List<Partnership> squads =
      Partnership.among(SimulatedSeason.HISTORY.matches(), SimulatedValues::of);

  @Test
  void plantedRatesAreCoveredAndShrinkingBeatsTheRawRate() {
    Random random = new Random(5);
    PairRates byPlace = new PairRates(squads.stream().map(Partnership::unseen).toList(), MODEL);
    List<Partnership> pairs = new ArrayList<>();
    List<Double> truths = new ArrayList<>();
    for (Partnership pair : squads) {
      double truth = byPlace.typical(pair) * Math.exp(0.29 * random.nextGaussian());
      double nineties = 1 + random.nextInt(30);
      int passes = poisson(truth * nineties / PASS_WORTH, random);
      truths.add(truth);
      pairs.add(
          new Partnership(
              pair.team(),
              pair.first(),
              pair.second(),
              nineties,
              passes * PASS_WORTH,
              passes * PASS_WORTH * PASS_WORTH));
    }

    PairRates model = new PairRates(pairs, MODEL);

    double covered = 0;
    double shrunkError = 0;
    double rawError = 0;
    for (int i = 0; i < pairs.size(); i++) {
      Estimate rate = model.rate(pairs.get(i));
      covered += rate.low() < truths.get(i) && truths.get(i) < rate.high() ? 1.0 / pairs.size() : 0;
      shrunkError += Math.pow(rate.value() - truths.get(i), 2);
      rawError += Math.pow(pairs.get(i).rate() - truths.get(i), 2);
    }
    assertThat(covered).isBetween(0.92, 0.99);
    assertThat(shrunkError).isLessThan(0.75 * rawError);
  }

  @Test
  void oneGreatPassInAMinuteTogetherMovesAPairLittle() {
    Partnership pair = squads.get(squads.size() - 1);
    Partnership fluke =
        new Partnership(pair.team(), pair.first(), pair.second(), 1 / 90.0, 0.4, 0.16);

    double before = new PairRates(List.of(pair.unseen()), MODEL).rate(pair.unseen()).value();
    double after = new PairRates(List.of(fluke), MODEL).rate(fluke).value();

    assertThat(after / before).isBetween(1.0, 1.5);
  }

  private static int poisson(double mean, Random random) {
    int count = 0;
    for (double time = random.nextExponential(); time < mean; time += random.nextExponential()) {
      count++;
    }
    return count;
  }
}
