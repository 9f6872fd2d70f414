package dev.touchline.lineup.search;

/**
 * How one player suits one slot.
 *
 * @param makeshift 0 for a player at home there, and more for each step towards a last resort. A
 *     side with less of it in all is always preferred, whatever its value.
 * @param worth what standing there adds to the side's value
 * @param ease has no say in who is picked, only in who stands where when nothing else decides
 */
public record Fit(int makeshift, double worth, double ease) {
  /** At home there, and worth the same as anywhere else. */
  public static Fit plain(double ease) {
    return new Fit(0, 0, ease);
  }
}
