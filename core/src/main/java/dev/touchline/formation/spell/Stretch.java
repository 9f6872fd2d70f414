package dev.touchline.formation.spell;

import dev.touchline.formation.play.Personnel;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A part of a match, which may run over half-time, in which a side had so many outfield players.
 */
record Stretch(Moment from, Moment until, int players) {
  /** A side that is a player short for less than this, as for treatment, has not changed shape. */
  private static final double SHORTEST_SECTION_SECONDS = 240;

  /** A match cut wherever the number of players changes for more than a few minutes. */
  static List<Stretch> sections(List<Personnel> lineups, List<Period> periods) {
    List<Stretch> runs = new ArrayList<>();
    for (Personnel lineup : lineups) {
      extend(runs, new Stretch(lineup.interval().from(), lineup.interval().until(), lineup.size()));
    }
    int usual =
        runs.stream()
            .max(Comparator.comparingDouble(run -> run.seconds(periods)))
            .map(Stretch::players)
            .orElse(0);
    List<Stretch> sections = new ArrayList<>();
    for (Stretch run : runs) {
      if (run.seconds(periods) >= SHORTEST_SECTION_SECONDS || run.players() == usual) {
        extend(sections, run);
      }
    }
    return sections;
  }

  private static void extend(List<Stretch> stretches, Stretch next) {
    int last = stretches.size() - 1;
    if (last >= 0 && stretches.get(last).players() == next.players()) {
      stretches.set(last, stretches.get(last).through(next));
    } else {
      stretches.add(next);
    }
  }

  List<Interval> intervals(List<Period> periods) {
    return Interval.between(from, until, periods);
  }

  double seconds(List<Period> periods) {
    return intervals(periods).stream().mapToDouble(Interval::duration).sum();
  }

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
