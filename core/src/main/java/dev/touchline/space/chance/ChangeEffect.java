package dev.touchline.space.chance;

import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The play either side of a change of shape, as in Figure 7 of Shaw and Glickman. It says what
 * followed the change, not what the change caused.
 *
 * @param before back to the side's previous change or the kick-off
 * @param after up to its next change or the final whistle
 */
public record ChangeEffect(Change change, BothSides before, BothSides after) {

  /** Both sides' attacks between two moments, with an interval for each period. */
  public record BothSides(List<Interval> intervals, Attacks made, Attacks conceded) {
    public BothSides {
      intervals = List.copyOf(intervals);
    }

    public double minutes() {
      return intervals.stream().mapToDouble(Interval::duration).sum() / 60;
    }
  }

  /** One for each change of a match, the home side's first. */
  public static List<ChangeEffect> in(
      MatchFormations match, List<Period> periods, Attacks.Play play) {
    return Stream.of(Side.values())
        .flatMap(side -> around(side, match.changes(side), periods, play).stream())
        .toList();
  }

  private static List<ChangeEffect> around(
      Side side, List<Change> changes, List<Period> periods, Attacks.Play play) {
    List<BothSides> stretches = new ArrayList<>();
    for (int next = 0; next <= changes.size(); next++) {
      Moment from = next == 0 ? Moment.KICK_OFF : changes.get(next - 1).at();
      Moment until = next == changes.size() ? Moment.FINAL_WHISTLE : changes.get(next).at();
      List<Interval> intervals = Interval.between(from, until, periods);
      stretches.add(
          new BothSides(intervals, play.by(side, intervals), play.by(side.opponent(), intervals)));
    }
    List<ChangeEffect> effects = new ArrayList<>();
    for (int change = 0; change < changes.size(); change++) {
      effects.add(
          new ChangeEffect(changes.get(change), stretches.get(change), stretches.get(change + 1)));
    }
    return effects;
  }
}
