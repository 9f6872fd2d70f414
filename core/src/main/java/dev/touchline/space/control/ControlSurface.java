package dev.touchline.space.control;

import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.space.Scene;
import dev.touchline.space.Velocity;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import java.util.Comparator;
import java.util.Locale;

/** One frame's pitch control on a grid, in pitch coordinates. */
public final class ControlSurface {
  public static final int COLUMNS = 50;
  public static final int ROWS = 32;

  /** Seconds that the nearest frame may be from the moment asked for. */
  private static final double FARTHEST_FRAME = 5;

  private final Pitch pitch;
  private final Scene scene;
  private final Side attacking;
  private final int sign;
  private final boolean usesVelocities;
  private final double[] attack = new double[COLUMNS * ROWS];

  private ControlSurface(TrackedPeriod period, int frame, Pitch pitch) {
    this.pitch = pitch;
    usesVelocities = Velocity.measurableAt(period.clock(), frame);
    attacking = sideOnBall(period, period.clock().seconds(frame));
    sign = period.attackOf(attacking.opponent()).sign();
    scene = Scene.of(period, frame, attacking.opponent());
    if (scene.attackers().isEmpty() || scene.defenders().isEmpty()) {
      throw new RefusedException(
          "The frame " + describe(scene.at()) + " does not show both sides.");
    }
    PitchControl control = new PitchControl(scene);
    for (int cell = 0; cell < attack.length; cell++) {
      attack[cell] = control.ofAttackersAt(turned(centre(cell % COLUMNS, cell / COLUMNS)));
    }
  }

  /** At the frame nearest to a moment. */
  public static ControlSurface at(Tracking tracking, Pitch pitch, Moment moment) {
    for (TrackedPeriod period : tracking.periods()) {
      if (period.number() == moment.period()) {
        int frame = period.clock().nearest(moment.seconds());
        if (Math.abs(period.clock().seconds(frame) - moment.seconds()) <= FARTHEST_FRAME) {
          return new ControlSurface(period, frame, pitch);
        }
      }
    }
    throw new RefusedException("There is no frame " + describe(moment) + ", nor within 5 s.");
  }

  /** Columns count from -x and rows from -y. */
  public Point centre(int column, int row) {
    return new Point(
        ((column + 0.5) / COLUMNS - 0.5) * pitch.length(),
        ((row + 0.5) / ROWS - 0.5) * pitch.width());
  }

  /** The chance that the home side would have a ball played to a cell. */
  public double home(int column, int row) {
    double share = attack[row * COLUMNS + column];
    return attacking == Side.HOME ? share : 1 - share;
  }

  /** The players and the ball, as the defenders see them; {@link #turned} puts them on the grid. */
  public Scene scene() {
    return scene;
  }

  /** A place or velocity of the scene in pitch coordinates, or the other way round. */
  public Point turned(Point point) {
    return new Point(sign * point.x(), sign * point.y());
  }

  /** False where the frames are too sparse, and everybody was taken to be standing still. */
  public boolean usesVelocities() {
    return usesVelocities;
  }

  /** The side in possession or, while the ball is dead or loose, the side next to have it. */
  private static Side sideOnBall(TrackedPeriod period, double seconds) {
    return period.possessions().stream()
        .filter(possession -> possession.interval().end() > seconds)
        .min(Comparator.comparingDouble(possession -> possession.interval().start()))
        .map(Possession::side)
        .orElse(Side.HOME);
  }

  private static String describe(Moment moment) {
    return String.format(Locale.ROOT, "at %.2f s of period %d", moment.seconds(), moment.period());
  }
}
