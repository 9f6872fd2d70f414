package dev.touchline.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.simulation.SimulatedMatch;
import dev.touchline.simulation.Tactics;
import dev.touchline.space.control.Concession;
import dev.touchline.space.control.WeakZones;
import dev.touchline.space.marking.Mark;
import dev.touchline.space.marking.Marker;
import dev.touchline.space.pressing.Pressing;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlantedDefendingTest {
  @ParameterizedTest
  @ValueSource(longs = {11, 12, 13})
  void aPlainMatchShowsNoHighPressNoManMarkerAndNoWeakZone(long seed) {
    SimulatedMatch played = Planted.match(Planted.PLAIN, seed);

    for (Side side : Side.values()) {
      assertThat(pressing(played, side).pressesHigh()).isFalse();
      assertThat(markers(played, side))
          .hasSize(10)
          .allMatch(at -> at.style() == Marker.Style.ZONAL);
    }
    assertThat(weakZones(played)).hasSize(2).allMatch(shape -> shape.weak().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(longs = {21, 22})
  void aHighPressIsFoundAndIsNotTakenForManMarking(long seed) {
    SimulatedMatch played = Planted.match(Planted.PLAIN.withHighPress(), seed);
    Pressing home = pressing(played, Side.HOME);
    Pressing away = pressing(played, Side.AWAY);

    assertThat(home.pressesHigh()).isTrue();
    assertThat(away.pressesHigh()).isFalse();
    assertThat(home.overall().height()).isGreaterThan(away.overall().height() + 3);
    assertThat(home.pressesPerMinute()).isGreaterThan(away.pressesPerMinute());
    assertThat(markers(played, Side.HOME)).allMatch(at -> at.style() == Marker.Style.ZONAL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"MAN_TO_MAN", "FULL_BACKS"})
  void manMarkersAndTheirMenAreFound(Tactics.Marking marking) {
    SimulatedMatch played = Planted.match(Planted.PLAIN.withMarking(marking), 31);
    List<PlayerId> defenders = played.spellAt(Side.HOME, new Moment(1, 0)).players();
    List<PlayerId> opponents = played.spellAt(Side.AWAY, new Moment(1, 0)).players();

    assertThat(markers(played, Side.HOME))
        .hasSize(10)
        .allSatisfy(
            marker -> {
              int role = defenders.indexOf(marker.player());
              assertThat(marker.style())
                  .isEqualTo(marking.follows(role) ? Marker.Style.MAN : Marker.Style.ZONAL);
              if (marking.follows(role)) {
                assertThat(marker.mostFollowed().opponent())
                    .isEqualTo(opponents.get(Tactics.Marking.directOpponent(role)));
              }
            });
  }

  @ParameterizedTest
  @ValueSource(doubles = {-14, 0, 14})
  void aHoleIsFoundWhereItWasPlanted(double across) {
    Point hole = new Point(-16, across);
    List<WeakZones> shapes = weakZones(Planted.match(Planted.PLAIN.withHole(hole), 41));

    assertThat(shapes.get(0).weak().get(0).zone()).isEqualTo(Zone.of(hole, Pitch.STANDARD));
    assertThat(shapes.get(1).weak()).isEmpty();
  }

  private static Pressing pressing(SimulatedMatch played, Side side) {
    return Pressing.of(side, Planted.defences(played, Pressing.SAMPLE_SECONDS), Pitch.STANDARD);
  }

  private static List<Marker> markers(SimulatedMatch played, Side side) {
    return Marker.of(Mark.of(side, Planted.defences(played, Mark.SAMPLE_SECONDS)));
  }

  private static List<WeakZones> weakZones(SimulatedMatch played) {
    List<Concession> concessions =
        Concession.of(
            played.match().sheet(),
            Planted.defences(played, Concession.SAMPLE_SECONDS),
            Planted.shapes(played),
            true);
    return WeakZones.of(concessions, concessions, zone -> 1);
  }
}
