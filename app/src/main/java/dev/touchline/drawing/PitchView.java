package dev.touchline.drawing;

import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.numeric.Clamp;
import java.util.List;

/**
 * Maps metres from the centre spot to pixels. Either way up, +y stays on the left of a team that
 * attacks +x.
 *
 * @param upright whether +x points up the page, and not to the right
 * @param middle the x that is in the middle of the picture
 * @param reach metres shown either side of that
 */
record PitchView(Pitch pitch, Width width, boolean upright, double middle, double reach) {
  /** Metres of grass beyond the lines. */
  static final double SURROUND = 3;

  PitchView centredOn(double x) {
    return new PitchView(pitch, width, upright, x, reach);
  }

  /** Pixels to the metre. */
  double scale() {
    return width.pixels() / (2 * (upright ? halfBreadth() : reach));
  }

  double height() {
    return 2 * scale() * (upright ? reach : halfBreadth());
  }

  Point project(double x, double y) {
    return new Point(
        width.pixels() / 2.0 + scale() * (upright ? -y : x - middle),
        height() / 2 - scale() * (upright ? x - middle : y));
  }

  /** As {@link #project}, but a place beyond the grass that is shown goes at its edge. */
  Point place(Point metres) {
    return project(
        Clamp.between(middle - reach, metres.x(), middle + reach),
        Clamp.between(-halfBreadth(), metres.y(), halfBreadth()));
  }

  List<Point> place(List<Point> metres) {
    return metres.stream().map(this::place).toList();
  }

  private double halfBreadth() {
    return pitch.width() / 2 + SURROUND;
  }
}
