package dev.touchline.feed.tracking;

import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;

/** A player's unbroken time on the pitch, which may span periods. */
final class Appearance {
  final PlayerId player;
  final Side side;
  Moment from;
  Moment until;
  boolean cameOn;
  boolean wentOff;

  Appearance(PlayerId player, Side side, Moment from) {
    this.player = player;
    this.side = side;
    this.from = from;
    this.until = from;
  }
}
