package dev.touchline.drawing;

import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import java.util.List;

/** Which side was on top through a match: the home side above the line, and the away side below. */
public final class Momentum {
  private static final double HEIGHT = 120;
  private static final double LEFT = 32;

  /** How far the home side was ahead over a short stretch; negative when the away side was. */
  public record Lead(Interval span, double lead) {}

  private Momentum() {}

  /**
   * Draws a bar for each lead.
   *
   * @param leastReach a lead that would not fill the height even in a dull match
   */
  public static Drawing draw(MatchSheet match, List<Lead> leads, double leastReach) {
    MatchAxis axis = new MatchAxis(match, LEFT, Width.FULL);
    double middle = axis.top() + HEIGHT / 2;
    double bottom = axis.top() + HEIGHT;
    Canvas canvas = new Canvas(Width.FULL, bottom + MatchAxis.BELOW);
    double reach =
        leads.stream().mapToDouble(one -> Math.abs(one.lead)).reduce(leastReach, Math::max);
    axis.drawGround(canvas, bottom);
    for (Lead one : leads) {
      Point foot = new Point(axis.x(one.span.from()), middle);
      double right = Math.max(foot.x(), axis.x(one.span.until()) - 1);
      Box bar = Box.between(foot, new Point(right, middle - 0.47 * HEIGHT * one.lead / reach));
      canvas.add(
          Element.rectangle(bar).fill(Colour.of(one.lead > 0 ? Side.HOME : Side.AWAY).tint(0.8)));
    }
    for (Side side : Side.values()) {
      canvas.key(Symbol.BAND, Colour.of(side).tint(0.8), match.team(side).name() + " on top");
    }
    axis.drawGoals(canvas, bottom);
    axis.drawMinutes(canvas, bottom - 12);
    return canvas.finish();
  }
}
