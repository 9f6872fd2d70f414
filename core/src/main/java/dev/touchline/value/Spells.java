package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A match cut at every goal and every change of players. */
final class Spells {
  /** Seconds after a goal at which its spell ends, so that the shot belongs to the old score. */
  private static final double AFTER_GOAL = 0.5;

  private final List<Spell> spells = new ArrayList<>();

  /** The spell last found. Actions come in order, so it is usually the next one's too. */
  private int latest;

  /** Time with the same players and the same score. */
  record Spell(Interval interval, int homeLead) {
    double minutes() {
      return interval.duration() / 60;
    }

    boolean beginsAfter(Action action) {
      return interval.period() == action.period()
          ? interval.start() > action.seconds()
          : interval.period() > action.period();
    }

    /** 1 while ahead, -1 while behind and 0 while level. */
    int lead(Side side) {
      return Integer.signum(side == Side.HOME ? homeLead : -homeLead);
    }
  }

  Spells(MatchSheet match, List<Action> actions) {
    NavigableMap<Moment, Integer> goals = new TreeMap<>();
    for (Action action : actions) {
      boolean own = action.type() == Action.Type.OWN_GOAL;
      if (own || action.result() == Action.Result.GOAL) {
        Moment after = new Moment(action.period(), action.seconds() + AFTER_GOAL);
        goals.merge(after, (action.side() == Side.HOME) != own ? 1 : -1, Integer::sum);
      }
    }
    TreeSet<Moment> cuts = new TreeSet<>(goals.keySet());
    Stream.concat(match.home().squad().stream(), match.away().squad().stream())
        .flatMap(player -> player.onPitch().stream())
        .forEach(stint -> cuts.addAll(List.of(stint.from(), stint.until())));
    for (Period period : match.periods()) {
      Moment from = period.whole().from();
      Moment end = period.whole().until();
      cuts.add(end);
      for (Moment until : cuts.subSet(from, false, end, true)) {
        int lead = goals.headMap(from, true).values().stream().mapToInt(Integer::intValue).sum();
        spells.add(new Spell(new Interval(period.number(), from.seconds(), until.seconds()), lead));
        from = until;
      }
    }
  }

  List<Spell> all() {
    return spells;
  }

  /** The index of the last spell that had begun by an action. */
  int of(Action action) {
    while (latest + 1 < spells.size() && !spells.get(latest + 1).beginsAfter(action)) {
      latest++;
    }
    while (latest > 0 && spells.get(latest).beginsAfter(action)) {
      latest--;
    }
    return latest;
  }
}
