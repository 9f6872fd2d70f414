package dev.touchline.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.space.disruption.Disruption;
import dev.touchline.space.disruption.Episode;
import dev.touchline.space.disruption.LapseCause;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DisruptionTest {
  private static final List<Point> ROLES = PlantedShape.FOUR_FOUR_TWO.roles(false);
  private static final Interval POSSESSION = new Interval(1, 0, 20);
  private static final List<HeldShape> SHAPES =
      List.of(new HeldShape(Side.HOME, Phase.OUT, POSSESSION, "4-4-2", ROLES));
  private static final Point BALL = new Point(-30, 20);
  private static final Point FAR_AWAY = new Point(30, -30);

  @Test
  void aBlockThatShiftsShrinksAndSwapsIsNotDisrupted() {
    Defence defence = new Defence(Side.HOME, POSSESSION, false, List.of(scene(0, 0, BALL, BALL)));

    assertThat(Disruption.during(defence, SHAPES).get(0).metres()).isCloseTo(0, within(1e-9));
  }

  @Test
  void theWorstMomentNamesThePlayerAndTheShotsThatFollowed() {
    Episode episode = episode(false, BALL, FAR_AWAY, List.of(shot(3), shot(6), shot(19.5)));

    assertThat(episode.worst().at()).isEqualTo(new Moment(1, 4));
    assertThat(episode.worst().outOfPlace().player().id()).isEqualTo("left back");
    assertThat(episode.worst().shots()).isOne();
    assertThat(episode.entry().shotFollowed()).isTrue();
    assertThat(episode(false, BALL, FAR_AWAY, List.of()).entry().shotFollowed()).isFalse();
  }

  @Test
  void whatCameJustBeforeIsNamed() {
    assertThat(cause(true, BALL, BALL)).isEqualTo(LapseCause.TURNOVER);
    assertThat(cause(false, new Point(-30, -15), BALL)).isEqualTo(LapseCause.SWITCH_OF_PLAY);
    assertThat(cause(false, BALL, new Point(-12, 20))).isEqualTo(LapseCause.RUN);
    assertThat(cause(false, BALL, BALL)).isEqualTo(LapseCause.OTHER);
  }

  private static LapseCause cause(boolean turnover, Point ballBefore, Point wingerBefore) {
    return episode(turnover, ballBefore, wingerBefore, List.of()).worst().cause();
  }

  /** The left back is dragged 12 m wide at 4 s, by when the ball and the winger are alongside. */
  private static Episode episode(boolean turnover, Point ball, Point winger, List<Shot> shots) {
    List<Scene> scenes =
        List.of(scene(1, 0, ball, winger), scene(4, 12, BALL, BALL), scene(7, 3, BALL, BALL));
    Defence defence = new Defence(Side.HOME, POSSESSION, turnover, scenes);
    return Episode.of(defence, SHAPES, shots, Pitch.STANDARD).orElseThrow();
  }

  private static Scene scene(double seconds, double leftBackWide, Point ball, Point winger) {
    List<Mover> defenders = new ArrayList<>();
    for (int role = ROLES.size() - 1; role >= 0; role--) {
      double wide = role == 0 ? leftBackWide : 0;
      Point place = new Point(0.8 * ROLES.get(role).x() - 22, 0.8 * ROLES.get(role).y() + 3 + wide);
      defenders.add(mover(role == 0 ? "left back" : "role " + role, place));
    }
    return new Scene(new Moment(1, seconds), ball, defenders, List.of(mover("winger", winger)));
  }

  private static Mover mover(String id, Point place) {
    return new Mover(new PlayerId("test", id), false, place, new Point(0, 0));
  }

  private static Shot shot(double seconds) {
    return new Shot(
        new Action(
            1,
            seconds,
            Side.AWAY,
            null,
            Action.Type.SHOT,
            Action.Result.SAVED,
            Action.Restart.NONE,
            40,
            0,
            52,
            0,
            null,
            0.1f,
            Qualifiers.NONE),
        0.1);
  }
}
