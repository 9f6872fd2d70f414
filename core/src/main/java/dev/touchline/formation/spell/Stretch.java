package dev.touchline.formation.spell;

import dev.touchline.match.Moment;

/**
 * A part of a match, which may run over half-time, in which a side had so many outfield players.
 */
record Stretch(Moment from, Moment until, int players) {
  boolean contains(Moment moment) {
    return !moment.isBefore(from) && moment.isBefore(until);
  }

  Stretch before(Moment moment) {
    return new Stretch(from, moment, players);
  }

  Stretch after(Moment moment) {
    return new Stretch(moment, until, players);
  }

  Stretch through(Stretch later) {
    return before(later.until);
  }
}
