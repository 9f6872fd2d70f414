package dev.touchline.drawing;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.value.Momentum;
import java.util.List;

/** Which side was on top through a match: the home side above the line, and the away side below. */
public final class MomentumChart {
  private static final double HEIGHT = 153;
  private static final double LEFT = 8;

  /** Goals a minute that fill the height, so that a dull match looks dull. */
  private static final double LEAST_REACH = 0.04;

  private MomentumChart() {}

  public static Drawing draw(MatchSheet match, List<Momentum> minutes) {
    MatchAxis axis = new MatchAxis(match, LEFT, Width.HALF);
    double middle = axis.top() + HEIGHT / 2;
    double bottom = axis.top() + HEIGHT;
    Canvas canvas = new Canvas(Width.HALF, bottom + MatchAxis.BELOW);
    double reach =
        minutes.stream()
            .mapToDouble(one -> Math.abs(one.homeLead()))
            .reduce(LEAST_REACH, Math::max);
    axis.drawGround(canvas, bottom);
    for (Momentum one : minutes) {
      Point foot = new Point(axis.x(one.minute().from()), middle);
      double right = Math.max(foot.x(), axis.x(one.minute().until()) - 0.6);
      Box bar =
          Box.between(foot, new Point(right, middle - 0.47 * HEIGHT * one.homeLead() / reach));
      canvas.add(
          Element.rectangle(bar)
              .fill(Colour.of(one.homeLead() > 0 ? Side.HOME : Side.AWAY).tint(0.8)));
    }
    for (Side side : Side.values()) {
      canvas.key(Symbol.BAND, Colour.of(side).tint(0.8), match.team(side).name() + " on top");
    }
    axis.drawGoals(canvas, bottom);
    axis.drawMinutes(canvas, bottom - 12);
    return canvas.finish();
  }
}
