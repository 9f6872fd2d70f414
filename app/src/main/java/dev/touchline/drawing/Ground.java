package dev.touchline.drawing;

import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.pitch.PenaltyArea;
import java.util.ArrayList;
import java.util.List;

/** Grass and markings, to the measurements of the Laws of the Game, in metres. */
final class Ground {
  private static final double CIRCLE_RADIUS = 9.15;
  private static final double PENALTY_SPOT = 11;
  private static final double GOAL_WIDTH = 2 * PenaltyArea.GOAL_HALF_WIDTH;
  private static final double GOAL_DEPTH = 1.8;
  private static final int STRIPES = 14;
  private static final int ARC_STEPS = 12;

  private final PitchView view;
  private final Pitch pitch;

  private Ground(PitchView view) {
    this.view = view;
    this.pitch = view.pitch();
  }

  /** The part of the pitch that is in view, with shading between the grass and the lines. */
  static Element draw(PitchView view, Element shading) {
    Ground ground = new Ground(view);
    // An inner svg clips what lies outside it, and unlike a clip path needs no id.
    return new Element("svg")
        .set("width", view.width().pixels())
        .set("height", view.height())
        .with(ground.grass(), shading, ground.markings());
  }

  private Element grass() {
    Box all = new Box(0, 0, view.width().pixels(), view.height());
    Element grass = new Element("g").fill(Colour.MOWN_GRASS);
    grass.with(Element.rectangle(all).set("rx", 4).fill(Colour.GRASS));
    double stripe = pitch.length() / STRIPES;
    for (int index = 0; index < STRIPES; index += 2) {
      grass.with(band(index * stripe - pitch.length() / 2, stripe, pitch.width()));
    }
    return grass;
  }

  private Element markings() {
    return new Element("g")
        .attr("fill", "none")
        .stroke(Colour.MARKINGS, 1.1)
        .with(
            band(-pitch.length() / 2, pitch.length(), pitch.width()),
            Element.line(view.project(0, -pitch.width() / 2), view.project(0, pitch.width() / 2)),
            Element.circle(view.project(0, 0), CIRCLE_RADIUS * view.scale()),
            spot(0))
        .with(goalEnd(-1))
        .with(goalEnd(1));
  }

  private List<Element> goalEnd(int sign) {
    double line = sign * pitch.length() / 2;
    return List.of(
        area(line, -sign, PenaltyArea.DEPTH),
        area(line, -sign, PenaltyArea.GOAL_AREA_DEPTH),
        band(line, sign * GOAL_DEPTH, GOAL_WIDTH),
        spot(line - sign * PENALTY_SPOT),
        penaltyArc(line - sign * PENALTY_SPOT, -sign));
  }

  /** Both areas reach as far to each side of the posts as they do into the pitch. */
  private Element area(double goalLine, int inwards, double depth) {
    return band(goalLine, inwards * depth, GOAL_WIDTH + 2 * depth);
  }

  private Element penaltyArc(double spot, int inwards) {
    double limit = Math.acos((PenaltyArea.DEPTH - PENALTY_SPOT) / CIRCLE_RADIUS);
    List<Point> arc = new ArrayList<>();
    for (int step = 0; step <= ARC_STEPS; step++) {
      double angle = limit * (2.0 * step / ARC_STEPS - 1);
      arc.add(
          view.project(
              spot + inwards * CIRCLE_RADIUS * Math.cos(angle), CIRCLE_RADIUS * Math.sin(angle)));
    }
    return Element.line(arc);
  }

  private Element spot(double x) {
    return Element.circle(view.project(x, 0), 0.8).fill(Colour.MARKINGS);
  }

  private Element band(double from, double depth, double breadth) {
    return Element.rectangle(
        Box.between(view.project(from, -breadth / 2), view.project(from + depth, breadth / 2)));
  }
}
