package dev.touchline.space;

import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.numeric.Clamp;
import java.util.List;

/**
 * One of fifty equal patches of the pitch, as a defending team sees it.
 *
 * @param band 0 to 9 from the team's own goal line
 * @param lane 0 to 4 from its right touchline
 */
public record Zone(int band, int lane) {
  public static final int BANDS = 10;
  public static final int LANES = 5;

  private static final List<String> LANE_NAMES =
      List.of("right wing", "right half-space", "centre", "left half-space", "left wing");

  /** A place off the pitch belongs to the nearest zone. */
  public static Zone of(Point place, Pitch pitch) {
    return new Zone(part(place.x(), pitch.length(), BANDS), part(place.y(), pitch.width(), LANES));
  }

  /** The zone that is at a place in the order of {@link #index}. */
  public static Zone at(int index) {
    return new Zone(index / LANES, index % LANES);
  }

  public int index() {
    return band * LANES + lane;
  }

  /** A point of the zone, by the shares of its length and width that lie before that point. */
  public Point point(Pitch pitch, double along, double across) {
    return new Point(
        ((band + along) / BANDS - 0.5) * pitch.length(),
        ((lane + across) / LANES - 0.5) * pitch.width());
  }

  /** On a standard pitch, with the team's own goal at -x and its left at +y. */
  public Point centre() {
    return point(Pitch.STANDARD, 0.5, 0.5);
  }

  /** Such as "left half-space, 21-32 m from goal". */
  public String label() {
    double depth = Pitch.STANDARD.length() / BANDS;
    long from = Math.round(band * depth);
    return LANE_NAMES.get(lane)
        + ", "
        + from
        + "-"
        + Math.round((band + 1) * depth)
        + " m from goal";
  }

  private static int part(double fromCentre, double extent, int parts) {
    return Clamp.between(0, (int) ((fromCentre / extent + 0.5) * parts), parts - 1);
  }
}
