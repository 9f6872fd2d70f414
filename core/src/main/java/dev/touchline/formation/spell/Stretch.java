package dev.touchline.formation.spell;

import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import java.util.List;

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

  List<Interval> intervals(List<Period> periods) {
    return periods.stream()
        .filter(period -> period.number() >= from.period() && period.number() <= until.period())
        .map(
            period ->
                new Interval(
                    period.number(),
                    period.number() == from.period() ? from.seconds() : 0,
                    period.number() == until.period() ? until.seconds() : period.duration()))
        .filter(interval -> interval.duration() > 0)
        .toList();
  }
}
