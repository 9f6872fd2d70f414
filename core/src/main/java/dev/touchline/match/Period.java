package dev.touchline.match;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A half (1, 2) or a half of extra time (3, 4). Shoot-outs are not play, and have no period.
 *
 * @param duration seconds, added time included
 */
public record Period(int number, double duration) {
  public static final int LAST = 4;

  public Period {
    if (number < 1 || number > LAST) {
      throw new IllegalArgumentException("period " + number + " is not one of 1 to " + LAST);
    }
  }

  /** What the stadium clock shows at a period's kick-off: 0, 45, 90, 105, and 120 after them. */
  public static int clockMinutesAtStart(int number) {
    return number <= 3 ? 45 * (number - 1) : 90 + 15 * (number - 3);
  }

  /** The periods of two accounts of a match, each as long as the longer has it. */
  public static List<Period> longestOf(List<Period> first, List<Period> second) {
    Map<Integer, Period> longest = new TreeMap<>();
    for (List<Period> periods : List.of(first, second)) {
      periods.forEach(
          one -> longest.merge(one.number, one, (a, b) -> a.duration >= b.duration ? a : b));
    }
    return List.copyOf(longest.values());
  }

  public Interval whole() {
    return new Interval(number, 0, duration);
  }
}
