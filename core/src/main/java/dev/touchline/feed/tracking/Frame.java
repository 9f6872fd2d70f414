package dev.touchline.feed.tracking;

import dev.touchline.match.Side;
import org.jspecify.annotations.Nullable;

/**
 * One instant as a reader finds it, in any order of fields, in metres from the centre spot with y
 * up. A reader fills the same frame again and again; {@link TrackingFeed#add} empties it.
 */
public final class Frame {
  /** More than this in one frame can only be repeats. */
  private static final int CAPACITY = 2 * Roster.MOST_PLAYERS;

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

  /** A NaN means that the player is unseen. */
  public void player(int slot, double x, double y) {
    player(slot, x, y, false);
  }

  public void player(int slot, double x, double y, boolean estimated) {
    if (slot == Roster.NOBODY) {
      unidentified++;
    } else if (players < CAPACITY && !Double.isNaN(x + y)) {
      slots[players] = slot;
      xs[players] = x;
      ys[players] = y;
      estimates[players++] = estimated;
    }
  }

  public void ball(double x, double y) {
    ball(x, y, false);
  }

  public void ball(double x, double y, boolean estimated) {
    ballX = x;
    ballY = y;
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
