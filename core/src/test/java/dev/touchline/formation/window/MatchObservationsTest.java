package dev.touchline.formation.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.feed.Match;
import dev.touchline.formation.play.Personnel;
import dev.touchline.formation.play.Play;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.formation.shape.Spot;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchObservationsTest {
  private static final Tactics TACTICS = Tactics.of(PlantedShape.FOUR_FOUR_TWO);
  private static final MatchPlan PLAN =
      MatchPlan.of(
          TeamPlan.of(1, "Northfield", TACTICS).substituting(new Moment(1, 1000), 8),
          TeamPlan.of(2, "Eastmere", TACTICS).withDismissal(new Moment(2, 900)),
          1);
  private static final Match MATCH = Simulator.play(PLAN.withFrameRate(1)).match();
  private static final List<Observation> WINDOWS = measure(MATCH);

  @Test
  void withNobodyMissingTheChainEqualsCentredMeans() {
    for (Observation window : WINDOWS) {
      for (int slot = 0; slot < window.players().size(); slot++) {
        Spot expected = aboutCentre(window, slot);
        Spot measured = window.shape().spot(slot);
        assertThat(measured.mean().distanceTo(expected.mean())).isLessThan(1e-4);
        assertThat(measured.spread().xy()).isCloseTo(expected.spread().xy(), within(1e-3));
        assertThat(measured.spread().trace()).isCloseTo(expected.spread().trace(), within(1e-3));
      }
    }
  }

  @Test
  void aTeamsOwnSubstitutionOrDismissalClosesItsWindows() {
    List<Incident> changes =
        MATCH.sheet().incidents().stream()
            .filter(each -> each.isDismissal() || each.kind() == Incident.Kind.SUBSTITUTION)
            .toList();

    assertThat(changes).hasSize(2);
    for (Incident change : changes) {
      assertThat(WINDOWS)
          .noneMatch(
              window ->
                  window.side() == change.side()
                      && window.interval().from().isBefore(change.at())
                      && change.at().isBefore(window.interval().until()));
    }
  }

  @Test
  void windowsAfterADismissalAreKeptAndMarked() {
    assertThat(WINDOWS)
        .filteredOn(window -> window.players().size() == 9)
        .isNotEmpty()
        .allMatch(window -> window.side() == Side.AWAY && window.afterDismissal());
  }

  @Test
  void theFrameRateMakesNoDifference() {
    assertThat(measure(Simulator.play(PLAN.withFrameRate(25)).match())).isEqualTo(WINDOWS);
  }

  @Test
  void dropsShortPossessionsSplitsLongOnesAndKeepsAMinutesRemainder() {
    assertThat(windowLengths(100, 4, 90)).containsExactly(120.0, 70.0);
    assertThat(windowLengths(100, 40, 59)).containsExactly(140.0);
    assertThat(windowLengths(400)).containsExactly(120.0, 120.0, 120.0);
  }

  private static List<Double> windowLengths(double... possessions) {
    Personnel personnel = new Personnel(new Interval(1, 0, 2700), List.of());
    List<Play> plays = new ArrayList<>();
    for (double seconds : possessions) {
      double start = 500.0 * plays.size();
      plays.add(new Play(Phase.IN, new Interval(1, start, start + seconds), personnel, false));
    }
    return Window.gather(personnel, plays, WindowSettings.DEFAULT).stream()
        .map(window -> window.pieces().stream().mapToDouble(Interval::duration).sum())
        .toList();
  }

  private static List<Observation> measure(Match match) {
    return MatchObservations.measure(match.sheet(), match.tracking(), WindowSettings.DEFAULT)
        .observations();
  }

  private static Spot aboutCentre(Observation window, int slot) {
    TrackedPeriod period = MATCH.tracking().period(window.interval().period()).orElseThrow();
    int sign = period.attackOf(window.side()).sign();
    List<Track> tracks =
        window.players().stream()
            .flatMap(id -> period.players().stream().filter(player -> player.id().equals(id)))
            .map(player -> player.track())
            .toList();
    Scatter scatter = new Scatter();
    for (Interval piece : window.possessions()) {
      int end = period.clock().firstFrom(piece.end());
      for (int index = period.clock().firstFrom(piece.start()); index < end; index++) {
        int frame = index;
        double x = tracks.stream().mapToDouble(track -> track.x(frame)).average().orElseThrow();
        double y = tracks.stream().mapToDouble(track -> track.y(frame)).average().orElseThrow();
        scatter.add(sign * (tracks.get(slot).x(frame) - x), sign * (tracks.get(slot).y(frame) - y));
      }
    }
    return scatter.spot();
  }
}
