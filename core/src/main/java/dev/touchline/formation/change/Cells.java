package dev.touchline.formation.change;

import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A stretch of a match cut into short cells. A shape may change at any boundary between them. */
final class Cells {
  private static final double CELL_SECONDS = 30;

  /** Beforehand, a side is expected to break once in this many seconds without any prompt. */
  private static final double SECONDS_PER_BREAK = 45 * 60;

  private final List<Moment> boundaries = new ArrayList<>();
  private final List<Double> priorOdds = new ArrayList<>();
  private final List<Double> elapsed = new ArrayList<>();

  /** Each prompt is a boundary, and is as many times likelier than others as its kind says. */
  Cells(List<Interval> stretch, List<Prompt> prompts) {
    double before = 0;
    for (Interval interval : stretch) {
      for (Map.Entry<Double, Double> cut : cuts(interval, prompts).entrySet()) {
        boundaries.add(new Moment(interval.period(), cut.getKey()));
        priorOdds.add(cut.getValue() * CELL_SECONDS / SECONDS_PER_BREAK);
        elapsed.add(before + cut.getKey() - interval.start());
      }
      before += interval.duration();
    }
    boundaries.add(stretch.get(stretch.size() - 1).until());
    priorOdds.add(1.0);
    elapsed.add(before);
  }

  private static Map<Double, Double> cuts(Interval interval, List<Prompt> prompts) {
    Map<Double, Double> cuts = new TreeMap<>();
    for (int cell = 0; cell * CELL_SECONDS < interval.duration(); cell++) {
      cuts.put(interval.start() + cell * CELL_SECONDS, 1.0);
    }
    for (Prompt prompt : prompts) {
      if (interval.contains(prompt.at())) {
        cuts.merge(prompt.at().seconds(), prompt.trigger().priorFactor(), Math::max);
      }
    }
    return cuts;
  }

  int count() {
    return boundaries.size() - 1;
  }

  /** The cell that holds a moment of the stretch. */
  int indexOf(Moment moment) {
    int found = Collections.binarySearch(boundaries, moment);
    return found >= 0 ? found : -found - 2;
  }

  Moment boundary(int index) {
    return boundaries.get(index);
  }

  double logPriorOdds(int boundary) {
    return Math.log(priorOdds.get(boundary));
  }

  /** Seconds of the match from one boundary to another; negative when it comes first. */
  double between(int from, int until) {
    return elapsed.get(until) - elapsed.get(from);
  }
}
