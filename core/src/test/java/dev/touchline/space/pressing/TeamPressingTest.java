package dev.touchline.space.pressing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.TeamId;
import dev.touchline.space.Zone;
import java.util.List;
import org.junit.jupiter.api.Test;

class TeamPressingTest {
  @Test
  void theNormCountsEachMatchOnceAndOnlyLikeFrames() {
    TeamPressing own = team("own", true, match(100, 50));
    List<TeamPressing> all =
        List.of(
            own,
            team("a", true, match(1000, 100), match(100, 30)),
            team("b", false, match(100, 0)));

    assertThat(own.normAmong(all, GamePhase.HIGH_BLOCK)).isCloseTo(0.2, within(1e-12));
  }

  private static TeamPressing team(String id, boolean velocities, Pressing... matches) {
    return TeamPressing.of(new TeamId("test", id), velocities, List.of(matches));
  }

  private static Pressing match(int frames, int pressed) {
    return new Pressing(
        frames,
        0,
        List.of(
            new Pressing.Cell(
                GamePhase.HIGH_BLOCK, new Zone(8, 2), new Pressure(frames, pressed, 0))));
  }
}
