package dev.touchline.space.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.MatchId;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WeakZonesTest {
  private static final TeamId OWN = new TeamId("test", "own");

  @Test
  void oneBadMatchMakesNoWeakZoneButFourDo() {
    assertThat(weak(true, 0.9, 0.3, 0.3, 0.3)).isEmpty();
    assertThat(weak(true, 0.45, 0.45, 0.45, 0.45)).hasSize(Concession.ZONES);
  }

  @Test
  void sparseFramesAreNotJudgedByContinuousOnes() {
    assertThat(weak(false, 0.45, 0.45, 0.45, 0.45)).isEmpty();
  }

  /** Beside eight matches of another team, with velocities, that gave up 0.3 everywhere. */
  private static List<ZoneControl> weak(boolean velocities, double... controls) {
    List<Concession> own =
        IntStream.range(0, controls.length)
            .mapToObj(match -> conceding(OWN, match, velocities, controls[match]))
            .toList();
    List<Concession> all = new ArrayList<>(own);
    IntStream.range(0, 8)
        .forEach(match -> all.add(conceding(new TeamId("test", "other"), match, true, 0.3)));
    return WeakZones.of(own, all, zone -> 1).stream()
        .flatMap(shape -> shape.weak().stream())
        .toList();
  }

  private static Concession conceding(TeamId team, int match, boolean velocities, double control) {
    int frames = 400;
    return new Concession(
        new MatchId("test", team.id() + match),
        velocities,
        team,
        "4-4-2",
        4,
        frames,
        100,
        Collections.nCopies(Concession.ZONES, frames * control),
        Collections.nCopies(Concession.ZONES, frames * control * control));
  }
}
