package dev.touchline.simulation;

import dev.touchline.event.Action.Restart;
import dev.touchline.match.Side;
import org.jspecify.annotations.Nullable;

/** The ball, which flies to a player or a spot and stays with it, and whose ball it is. */
final class Ball extends Body {
  /** The side in possession, or about to restart play. */
  Side side = Side.HOME;

  /** What play is waiting for; {@code NONE} while the ball is live. */
  Restart awaited = Restart.KICK_OFF;

  /** Who is on the ball, or on the way to restart play. */
  @Nullable Runner carrier;

  /** Who runs where to meet a corner, until the ball is next received. */
  @Nullable Run run;

  Body target = new Body();
  private int ticksToGo;

  record Run(Runner runner, Body spot, boolean crossed) {}

  boolean live() {
    return awaited == Restart.NONE;
  }

  /** Returns the ticks until it gets there, at a speed in metres a second. */
  int sendTo(Body destination, double speed) {
    target = destination;
    ticksToGo = (int) Math.ceil(Math.max(1, distanceTo(destination) / speed / TICK));
    return ticksToGo;
  }

  void move() {
    moveBy((target.x - x) / Math.max(1, ticksToGo), (target.y - y) / Math.max(1, ticksToGo));
    ticksToGo--;
  }
}
