package dev.touchline.feed.tracking;

import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import org.jspecify.annotations.Nullable;

/**
 * One instant as a reader finds it, in any order of fields. A reader fills the same frame again and
 * again; {@link TrackingFeed#add} empties it.
 */
public final class Frame {
  /** More than this in one frame can only be repeats. */
  private static final int CAPACITY = 2 * Roster.MOST_PLAYERS;

  private final double xScale;
  private final double xShift;
  private final double yScale;
  private final double yShift;

  final int[] slots = new int[CAPACITY];
  final double[] xs = new double[CAPACITY];
  final double[] ys = new double[CAPACITY];
  final boolean[] estimates = new boolean[CAPACITY];
  int players;
  int unidentified;
  double ballX = Double.NaN;
  double ballY = Double.NaN;
  boolean ballEstimated;
  @Nullable Side owner;
  Play play = Play.UNKNOWN;

  /** Whether the ball is in play. */
  enum Play {
    UNKNOWN,
    LIVE,
    DEAD
  }

  /** A frame for metres from the centre spot, with y up. */
  public Frame() {
    this(1, 0, 1, 0);
  }

  private Frame(double xScale, double xShift, double yScale, double yShift) {
    this.xScale = xScale;
    this.xShift = xShift;
    this.yScale = yScale;
    this.yShift = yShift;
  }

  /** A frame for 0 to 1 from the top left corner, with y down. */
  public static Frame normalised(Pitch pitch) {
    return new Frame(pitch.length(), -pitch.length() / 2, -pitch.width(), pitch.width() / 2);
  }

  /** A frame for metres from the top left corner, with y down. */
  public static Frame fromTopLeft(Pitch pitch) {
    return new Frame(1, -pitch.length() / 2, -1, pitch.width() / 2);
  }

  /** A NaN means that the player is unseen. */
  public void player(int slot, double x, double y) {
    player(slot, x, y, false);
  }

  public void player(int slot, double x, double y, boolean estimated) {
    if (slot == Roster.NOBODY) {
      unidentified++;
    } else if (players < CAPACITY && !Double.isNaN(x + y)) {
      slots[players] = slot;
      xs[players] = xScale * x + xShift;
      ys[players] = yScale * y + yShift;
      estimates[players++] = estimated;
    }
  }

  public void ball(double x, double y) {
    ball(x, y, false);
  }

  public void ball(double x, double y, boolean estimated) {
    ballX = xScale * x + xShift;
    ballY = yScale * y + yShift;
    ballEstimated = estimated;
  }

  /** The vendor's flag for who has the ball; null when it names nobody. */
  public void owner(@Nullable Side side) {
    owner = side;
  }

  /** Only for vendors that say so. */
  public void inPlay(boolean live) {
    play = live ? Play.LIVE : Play.DEAD;
  }

  void clear() {
    players = 0;
    unidentified = 0;
    ball(Double.NaN, Double.NaN);
    owner = null;
    play = Play.UNKNOWN;
  }
}
