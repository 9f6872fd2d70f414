package dev.touchline.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import dev.touchline.space.disruption.Episode;
import dev.touchline.value.ShotFit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneAnalysisTest {
  @Test
  void worstMomentsFollowTheShotModelInUse(@TempDir Path folder) {
    Baseline shipped =
        SimulatedLeague.study(
                folder,
                new League(4, 1, 900, 7)
                    .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList())
            .baseline();
    Baseline rough = shipped.using(ValueModels.SHOTS.format(), ShotFit.of(List.of()));
    List<Episode.Peak> first = peaks(shipped);

    assertThat(peaks(rough)).isNotEqualTo(first).isSubsetOf(measured(rough));
  }

  private static List<Episode.Peak> peaks(Baseline baseline) {
    return baseline.scenes().of(baseline.matches()).stream()
        .flatMap(side -> side.worst().stream())
        .map(SceneAnalysis.WorstMoment::peak)
        .toList();
  }

  private static List<Episode.Peak> measured(Baseline baseline) {
    List<Episode.Peak> peaks = new ArrayList<>();
    for (MatchSheet match : baseline.matches()) {
      for (Side side : Side.values()) {
        peaks.addAll(baseline.weakness().worstMoments(match, side));
      }
    }
    return peaks;
  }
}
