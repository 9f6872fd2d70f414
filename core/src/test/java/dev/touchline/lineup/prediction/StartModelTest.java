package dev.touchline.lineup.prediction;

import static dev.touchline.teamwork.SimulatedSeason.HISTORY;
import static dev.touchline.teamwork.SimulatedSeason.NORTHFIELD;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Squad;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Incident;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StartModelTest {
  private final List<TeamMatch> matches = HISTORY.of(NORTHFIELD);
  private final Squad squad = new Squad(matches);

  @Test
  void chancesAddUpToOneGoalkeeperAndTenOthers() {
    for (Pool pool : Pool.values()) {
      Map<PlayerId, Double> chances = chances(pool, matches, squad.players());

      assertThat(chances.values().stream().mapToDouble(chance -> chance).sum())
          .isCloseTo(11, within(0.01));
      assertThat(
              chances.keySet().stream()
                  .filter(player -> squad.get(player).keepsGoal())
                  .mapToDouble(chances::get)
                  .sum())
          .isCloseTo(1, within(0.01));
    }
  }

  @Test
  void anAbsentStartersPlaceGoesMostlyToHisOwnLine() {
    Map<PlayerId, Double> before = chances(Pool.SQUAD, matches, squad.players());
    PlayerId out = Collections.max(inLine(Line.DEFENCE), Comparator.comparing(before::get));

    Map<PlayerId, Double> after =
        chances(
            Pool.SQUAD,
            matches,
            squad.players().stream().filter(player -> !player.equals(out)).toList());

    double toDefenders =
        inLine(Line.DEFENCE).stream()
            .filter(after::containsKey)
            .mapToDouble(player -> after.get(player) - before.get(player))
            .sum();
    assertThat(toDefenders).isGreaterThan(0.5 * before.get(out));
  }

  @Test
  void aPlayerSentOffIsUnlikelyToStartNext() {
    PlayedMatch match = HISTORY.matches().get(15);
    Incident card =
        match.sheet().incidents().stream().filter(Incident::isDismissal).findFirst().orElseThrow();
    List<TeamMatch> upToIt = HISTORY.of(match.sheet().team(card.side()).id()).subList(0, 6);

    assertThat(chances(Pool.KNOWN, upToIt, new Squad(upToIt).players()).get(card.player()))
        .isLessThan(0.5);
  }

  private List<PlayerId> inLine(Line line) {
    return squad.players().stream()
        .filter(player -> squad.get(player).line().equals(Optional.of(line)))
        .toList();
  }

  private static Map<PlayerId, Double> chances(
      Pool pool, List<TeamMatch> matches, List<PlayerId> players) {
    return new StartModel(pool)
        .predict(matches, players, null).chances().stream()
            .collect(toMap(chance -> chance.player().id(), Prediction.Chance::probability));
  }
}
