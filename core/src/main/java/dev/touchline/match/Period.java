package dev.touchline.match;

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

  public Interval whole() {
    return new Interval(number, 0, duration);
  }
}
