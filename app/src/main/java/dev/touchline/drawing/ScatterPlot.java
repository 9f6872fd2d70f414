package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Point;
import dev.touchline.match.VendorId;
import java.util.List;

/** Named dots on two measures. */
public final class ScatterPlot {
  private static final double LEFT = 40;
  private static final double TOP = 24;
  private static final double FOOT = 42;
  private static final double RADIUS = 4.5;

  /** One team or player. */
  public record Dot(VendorId subject, String name, double x, double y) {}

  private ScatterPlot() {}

  /** Takes one dot or more. Where names compete for room, the earlier dot's wins. */
  public static Drawing draw(List<Dot> dots, String across, String up, Width width) {
    double bottom = Math.min(440, 0.9 * width.pixels());
    Canvas canvas = new Canvas(width, bottom + FOOT);
    Axis xs = Axis.over(dots.stream().mapToDouble(Dot::x), LEFT, width.pixels() - 14);
    Axis ys = Axis.over(dots.stream().mapToDouble(Dot::y), bottom, TOP);
    xs.drawColumns(canvas, TOP, bottom);
    ys.drawRows(canvas, LEFT, width.pixels());
    canvas.keepClear(new Box(0, bottom, width.pixels(), FOOT));
    canvas.keepClear(new Box(0, 0, LEFT, bottom));
    canvas.write(up, 0, 8, Lettering.NOTE, Anchor.START);
    canvas.write(across, width.pixels(), bottom + FOOT - 9, Lettering.NOTE, Anchor.END);
    for (Dot dot : dots) {
      Point at = new Point(xs.at(dot.x), ys.at(dot.y));
      canvas.add(Symbol.DOT.at(at, RADIUS, Colour.TEAM).tip(dot.name));
      canvas.label(dot.name, at, RADIUS, Lettering.NOTE.in(Colour.INK), dot.subject);
    }
    return canvas.finish();
  }
}
