package dev.touchline.recruit;

import static dev.touchline.event.Qualifiers.yes;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.event.Qualifiers;
import dev.touchline.event.Qualifiers.BodyPart;
import dev.touchline.event.Qualifiers.Subtype;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Clamp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Where each player does each kind of action, as coarse heat maps laid end to end. */
final class StyleMaps {
  private static final int DIRECTIONS = 8;
  private static final double SHORT_METRES = 12;
  private static final double LONG_METRES = 25;
  private static final int SONAR_CELLS = 3 * DIRECTIONS;

  /** A kind of action, on a grid that is as fine as a season of it can fill. */
  private record Layer(int columns, int rows, Predicate<Action> counts) {
    int cells() {
      return columns * rows;
    }
  }

  private static final Layer PASS_ENDS = new Layer(4, 3, Action::isOpenPlayPass);
  private static final Layer RECEPTIONS = new Layer(6, 5, Action::isOpenPlayPass);

  private static final List<Layer> STARTS =
      List.of(
          new Layer(6, 5, Action::isOpenPlayPass),
          new Layer(3, 1, action -> action.isOpenPlayPass() && action.result() == Result.FAILURE),
          new Layer(
              2,
              1,
              action ->
                  action.isOpenPlayPass()
                      && action.qualifiers().height() == Qualifiers.Height.HIGH),
          new Layer(1, 2, action -> action.isOpenPlayPass() && yes(action.qualifiers().isCross())),
          new Layer(1, 1, action -> yes(action.qualifiers().isThroughBall())),
          new Layer(
              1,
              3,
              action -> action.type() == Action.Type.SHOT && action.restart() == Restart.NONE),
          new Layer(3, 3, action -> yes(action.qualifiers().isInterception())),
          new Layer(3, 3, of(Action.Type.CARRY)),
          new Layer(3, 3, of(Action.Type.TOUCH)),
          new Layer(3, 3, of(Action.Type.PRESSURE)),
          new Layer(1, 3, of(Action.Type.CLEARANCE)),
          new Layer(2, 1, of(Action.Type.FOUL)),
          new Layer(1, 1, of(Action.Type.SAVE)),
          new Layer(1, 1, of(Action.Type.OFFSIDE)),
          new Layer(3, 3, of(Subtype.TAKE_ON)),
          new Layer(3, 3, of(Subtype.HOLD_UP)),
          new Layer(4, 3, of(Subtype.TACKLE)),
          new Layer(3, 3, of(Subtype.AERIAL_DUEL)),
          new Layer(2, 3, of(Subtype.LOOSE_BALL_DUEL)),
          new Layer(1, 1, of(Subtype.KEEPER_SWEEP)),
          new Layer(1, 1, of(Subtype.TAKE_ON).and(action -> action.result() == Result.SUCCESS)),
          new Layer(1, 1, of(Subtype.AERIAL_DUEL).and(action -> action.result() == Result.SUCCESS)),
          new Layer(1, 1, of(Subtype.TACKLE).and(action -> action.result() == Result.FAILURE)),
          new Layer(2, 2, of(Restart.THROW_IN)),
          new Layer(1, 2, of(Restart.CORNER)),
          new Layer(3, 3, of(Restart.FREE_KICK)),
          new Layer(1, 1, of(Restart.GOAL_KICK)),
          new Layer(1, 1, of(Restart.PENALTY)),
          new Layer(2, 1, of(BodyPart.HEAD)),
          new Layer(2, 1, of(BodyPart.LEFT_FOOT)),
          new Layer(2, 1, of(BodyPart.RIGHT_FOOT)));

  private static final int ENDS_AT = STARTS.stream().mapToInt(Layer::cells).sum();
  private static final int RECEPTIONS_AT = ENDS_AT + PASS_ENDS.cells();
  private static final int SONARS_AT = RECEPTIONS_AT + RECEPTIONS.cells();

  /** The last cells count passes made, then received, by direction and length. */
  static final int CELLS = SONARS_AT + 2 * SONAR_CELLS;

  private final Pitch pitch;
  private final Map<PlayerId, double[]> counts = new HashMap<>();

  StyleMaps(Pitch pitch, List<Action> actions) {
    this.pitch = pitch;
    actions.forEach(this::count);
  }

  double[] of(PlayerId player) {
    return counts.computeIfAbsent(player, key -> new double[CELLS]);
  }

  private void count(Action action) {
    if (action.player() == null || Float.isNaN(action.x())) {
      return;
    }
    double[] own = of(action.player());
    int first = 0;
    for (Layer layer : STARTS) {
      if (layer.counts.test(action)) {
        spread(own, first, layer, action.x(), action.y());
      }
      first += layer.cells();
    }
    if (action.isOpenPlayPass() && !Float.isNaN(action.endX())) {
      int sonar = sonarCell(action.endX() - action.x(), action.endY() - action.y());
      spread(own, ENDS_AT, PASS_ENDS, action.endX(), action.endY());
      own[SONARS_AT + sonar]++;
      if (action.isCompletedPass() && action.recipient() != null) {
        double[] received = of(action.recipient());
        spread(received, RECEPTIONS_AT, RECEPTIONS, action.endX(), action.endY());
        received[SONARS_AT + SONAR_CELLS + sonar]++;
      }
    }
  }

  /**
   * Shares one action among the four nearest cells, so that a step across a line changes little.
   */
  private void spread(double[] cells, int first, Layer layer, double x, double y) {
    double along =
        Clamp.between(0, (x / pitch.length() + 0.5) * layer.columns - 0.5, layer.columns - 1);
    double across = Clamp.between(0, (y / pitch.width() + 0.5) * layer.rows - 0.5, layer.rows - 1);
    for (int column = (int) along; column <= Math.ceil(along); column++) {
      for (int row = (int) across; row <= Math.ceil(across); row++) {
        cells[first + column * layer.rows + row] +=
            (1 - Math.abs(along - column)) * (1 - Math.abs(across - row));
      }
    }
  }

  private static int sonarCell(double dx, double dy) {
    int direction =
        Math.floorMod(Math.round(Math.atan2(dy, dx) / (2 * Math.PI) * DIRECTIONS), DIRECTIONS);
    double metres = Math.sqrt(dx * dx + dy * dy);
    return 3 * direction + (metres < SHORT_METRES ? 0 : metres < LONG_METRES ? 1 : 2);
  }

  private static Predicate<Action> of(Action.Type type) {
    return action -> action.type() == type;
  }

  private static Predicate<Action> of(Subtype subtype) {
    return action -> action.qualifiers().subtype() == subtype;
  }

  private static Predicate<Action> of(Restart restart) {
    return action -> action.restart() == restart;
  }

  private static Predicate<Action> of(BodyPart part) {
    return action -> action.qualifiers().bodyPart() == part;
  }
}
