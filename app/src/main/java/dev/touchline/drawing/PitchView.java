package dev.touchline.drawing;

import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * Maps metres from the centre spot to pixels, and draws the ground. Either way up, +y stays on the
 * left of a team that attacks +x.
 *
 * @param upright whether +x points up the page, and not to the right
 * @param reach metres shown either side of the halfway line
 */
record PitchView(Pitch pitch, Width width, boolean upright, double reach) {
  /** Metres of grass beyond the lines. */
  static final double SURROUND = 3;

  private static final double CIRCLE_RADIUS = 9.15;
  private static final double PENALTY_SPOT = 11;
  private static final double PENALTY_AREA_DEPTH = 16.5;
  private static final double GOAL_AREA_DEPTH = 5.5;
  private static final double GOAL_WIDTH = 7.32;
  private static final double GOAL_DEPTH = 1.8;
  private static final int STRIPES = 14;
  private static final int ARC_STEPS = 12;

  /** Pixels to the metre. */
  double scale() {
    return width.pixels() / (2 * (upright ? halfBreadth() : reach));
  }

  double height() {
    return 2 * scale() * (upright ? reach : halfBreadth());
  }

  /** A place beyond the grass that is shown is drawn at its edge. */
  Point project(Point metres) {
    double along = Math.max(-reach, Math.min(reach, metres.x()));
    double across = Math.max(-halfBreadth(), Math.min(halfBreadth(), metres.y()));
    return new Point(
        width.pixels() / 2.0 + scale() * (upright ? -across : along),
        height() / 2 - scale() * (upright ? along : across));
  }

  List<Point> project(List<Point> metres) {
    return metres.stream().map(this::project).toList();
  }

  Box project(Point corner, Point opposite) {
    return Box.between(project(corner), project(opposite));
  }

  Element grass() {
    Element grass = new Element("g");
    grass.with(
        Element.rectangle(new Box(0, 0, width.pixels(), height())).set("rx", 4).fill(Colour.GRASS));
    double stripe = pitch.length() / STRIPES;
    for (int index = 0; index < STRIPES; index += 2) {
      Box mown = band(index * stripe - pitch.length() / 2, stripe, pitch.width());
      if (mown.width() > 0 && mown.height() > 0) {
        grass.with(Element.rectangle(mown).fill(Colour.MOWN_GRASS));
      }
    }
    return grass;
  }

  Element markings() {
    double end = pitch.length() / 2;
    double side = pitch.width() / 2;
    Element lines = new Element("g").attr("fill", "none").stroke(Colour.MARKINGS, 1.1);
    lines.with(
        Element.line(project(new Point(-end, side)), project(new Point(end, side))),
        Element.line(project(new Point(-end, -side)), project(new Point(end, -side))),
        Element.line(project(new Point(0, -side)), project(new Point(0, side))),
        Element.circle(project(new Point(0, 0)), CIRCLE_RADIUS * scale()),
        spot(0));
    return reach < end ? lines : lines.with(goalEnd(-1)).with(goalEnd(1));
  }

  private List<Element> goalEnd(int sign) {
    double line = sign * pitch.length() / 2;
    double side = pitch.width() / 2;
    return List.of(
        Element.line(project(new Point(line, -side)), project(new Point(line, side))),
        area(line, -sign, PENALTY_AREA_DEPTH),
        area(line, -sign, GOAL_AREA_DEPTH),
        Element.rectangle(band(line, sign * GOAL_DEPTH, GOAL_WIDTH)),
        spot(line - sign * PENALTY_SPOT),
        penaltyArc(line - sign * PENALTY_SPOT, -sign));
  }

  /** Both areas reach as far to each side of the posts as they do into the pitch. */
  private Element area(double goalLine, int inwards, double depth) {
    return Element.rectangle(band(goalLine, inwards * depth, GOAL_WIDTH + 2 * depth));
  }

  private Element penaltyArc(double spot, int inwards) {
    double limit = Math.acos((PENALTY_AREA_DEPTH - PENALTY_SPOT) / CIRCLE_RADIUS);
    List<Point> arc = new ArrayList<>();
    for (int step = 0; step <= ARC_STEPS; step++) {
      double angle = limit * (2.0 * step / ARC_STEPS - 1);
      arc.add(
          new Point(
              spot + inwards * CIRCLE_RADIUS * Math.cos(angle), CIRCLE_RADIUS * Math.sin(angle)));
    }
    return Element.line(project(arc));
  }

  private Element spot(double x) {
    return Element.circle(project(new Point(x, 0)), 0.8).fill(Colour.MARKINGS);
  }

  private Box band(double from, double depth, double breadth) {
    return project(new Point(from, -breadth / 2), new Point(from + depth, breadth / 2));
  }

  private double halfBreadth() {
    return pitch.width() / 2 + SURROUND;
  }
}
