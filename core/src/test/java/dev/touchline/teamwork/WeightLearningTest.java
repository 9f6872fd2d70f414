package dev.touchline.teamwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.history.MatchPlay;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Tally;
import dev.touchline.history.TeamPlay;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Score;
import dev.touchline.numeric.Estimate;
import dev.touchline.numeric.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WeightLearningTest {
  @Test
  void plantedWeightsAreRecoveredAndAHarmfulOutcomeIsHeldAtZero() {
    OutcomeWeights learnt =
        new WeightLearning(Metric.PASSES, planted(8000, new OutcomeWeights(1, 0.15, 0.05, -0.004)))
            .weights();

    assertThat(learnt.goal()).isEqualTo(1);
    assertThat(learnt.onTarget()).isCloseTo(0.15, within(0.04));
    assertThat(learnt.offTarget()).isCloseTo(0.05, within(0.02));
    assertThat(learnt.loss()).isZero();
  }

  @Test
  void tooFewMatchesGiveTheDefaults() {
    WeightLearning learning =
        new WeightLearning(
            Metric.PASSES, planted(WeightLearning.MIN_MATCHES - 1, OutcomeWeights.DEFAULT));

    assertThat(learning.weights()).isEqualTo(OutcomeWeights.DEFAULT);
    assertThat(learning.report())
        .allSatisfy(weight -> assertThat(weight.unconstrained()).isEqualTo(Estimate.UNKNOWN));
  }

  /** Each side wins by the weights; the two chances are small enough to seldom collide. */
  private static List<PlayedMatch> planted(int count, OutcomeWeights truth) {
    Random random = new Random(3);
    MatchSheet model = SimulatedSeason.MATCHES.get(0).sheet();
    List<PlayedMatch> matches = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Tally home =
          new Tally(
              random.nextInt(15), random.nextInt(30), random.nextInt(60), random.nextInt(500));
      Tally away =
          new Tally(
              random.nextInt(15), random.nextInt(30), random.nextInt(60), random.nextInt(500));
      double draw = random.nextDouble();
      double homeWins = Family.LOGISTIC.mean(0.25 * truth.valueOf(home) - 4.5);
      double awayWins = Family.LOGISTIC.mean(0.25 * truth.valueOf(away) - 4.5);
      Score score = new Score(draw < homeWins ? 1 : 0, 1 - draw < awayWins ? 1 : 0);
      MatchSheet sheet =
          new MatchSheet(
              model.id(),
              null,
              "",
              model.home(),
              model.away(),
              score,
              model.pitch(),
              List.of(),
              List.of(),
              false,
              true,
              MatchDetails.NONE);
      matches.add(new PlayedMatch(sheet, new MatchPlay(play(home), play(away))));
    }
    return matches;
  }

  private static TeamPlay play(Tally passes) {
    return new TeamPlay(new TeamPlay.Totals(0, 0, 0, passes), List.of(), List.of());
  }
}
