package dev.touchline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import dev.touchline.space.chance.ChanceQuality;
import dev.touchline.space.chance.Chances;
import dev.touchline.space.chance.Shot;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.VendorFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
class ChanceQualityFitTest {
  @Test
  void theBuiltInModelIsTheFitToFrance() {
    List<Shot> all = shots("france");
    List<Shot> shots = all.stream().filter(shot -> !isPenalty(shot)).toList();
    List<Row> rows = shots.stream().map(ChanceQualityFitTest::row).toList();
    double[] fitted = Regression.around(Family.LOGISTIC, new double[4], 1e-6).fit(rows);
    Chances penalties = Chances.of(0, all.stream().filter(shot -> isPenalty(shot)).toList());

    assertThat(penalties.expectedGoals()).isCloseTo(penalties.goals(), within(1.0));
    for (int shot = 0; shot < shots.size(); shot++) {
      assertThat(shots.get(shot).quality())
          .isCloseTo(Family.LOGISTIC.mean(rows.get(shot).score(fitted)), within(0.002));
    }
  }

  @Test
  void inEnglandItIsCalibratedAndBeatsAConstant() {
    List<Shot> shots = shots("england").stream().filter(shot -> !isPenalty(shot)).toList();
    Chances all = Chances.of(0, shots);
    double scoringRate = (double) all.goals() / all.shots();

    assertThat(all.expectedGoals() / all.goals()).isBetween(0.92, 1.08);
    assertThat(logLoss(shots, Shot::quality)).isLessThan(0.9 * logLoss(shots, shot -> scoringRate));
  }

  private static double logLoss(List<Shot> shots, ToDoubleFunction<Shot> model) {
    return shots.stream()
        .mapToDouble(
            shot -> shot.scored() ? model.applyAsDouble(shot) : 1 - model.applyAsDouble(shot))
        .map(chance -> -Math.log(chance))
        .average()
        .orElseThrow();
  }

  private static boolean isPenalty(Shot shot) {
    return shot.action().restart() == Action.Restart.PENALTY;
  }

  private static Row row(Shot shot) {
    double[] features = ChanceQuality.features(shot.action(), Pitch.STANDARD);
    return Row.of(shot.scored() ? 1 : 0, 1, features[0], features[1], features[2]);
  }

  private static List<Shot> shots(String league) {
    Path folder = Path.of(System.getenv("TOUCHLINE_DATA"), "wyscout", league);
    List<Shot> shots = new ArrayList<>();
    for (Delivery delivery : VendorFiles.survey(List.of(folder)).deliveries()) {
      delivery.read(
          match -> shots.addAll(Shot.among(match.actions(), match.sheet().pitch())),
          refusal -> {
            throw refusal;
          });
    }
    return shots;
  }
}
