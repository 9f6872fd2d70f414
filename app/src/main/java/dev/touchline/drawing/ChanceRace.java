package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Both sides' expected goals adding up through a match, with its goals. */
public final class ChanceRace {
  private static final double HEIGHT = 153;
  private static final double LEFT = 22;

  private static final int MOST_GRID_LINES = 4;

  private ChanceRace() {}

  /** Takes shots in the order of play. */
  public static Drawing draw(MatchSheet match, List<Shot> shots) {
    MatchAxis axis = new MatchAxis(match, LEFT, Width.HALF);
    double bottom = axis.top() + HEIGHT;
    Canvas canvas = new Canvas(Width.HALF, bottom + MatchAxis.BELOW);
    double most = Math.max(total(shots, Side.HOME), total(shots, Side.AWAY));
    int ceiling = (int) most + 1;
    double scale = HEIGHT / (ceiling * 1.05);
    axis.drawGround(canvas, bottom);
    for (int goals = 0; goals <= ceiling; goals += 1 + (ceiling - 1) / MOST_GRID_LINES) {
      double y = bottom - goals * scale;
      canvas.add(
          Element.line(new Point(LEFT, y), new Point(Width.HALF.pixels(), y))
              .stroke(Colour.PAPER, 1.5));
      canvas.write(Integer.toString(goals), LEFT - 10, y, Lettering.NOTE, Anchor.END);
    }
    for (Side side : Side.values()) {
      canvas.add(Element.line(steps(shots, side, axis, scale)).stroke(Colour.of(side), 2.2));
      String total = String.format(Locale.ROOT, "%.1f", total(shots, side));
      canvas.key(Symbol.LINE, Colour.of(side), match.team(side).name() + ": " + total);
    }
    axis.drawGoals(canvas, bottom);
    axis.drawMinutes(canvas, bottom - 12);
    return canvas.finish();
  }

  private static List<Point> steps(List<Shot> shots, Side side, MatchAxis axis, double scale) {
    double y = axis.top() + HEIGHT;
    List<Point> steps = new ArrayList<>(List.of(new Point(LEFT, y)));
    for (Shot shot : shots) {
      if (shot.action().side() == side) {
        steps.add(new Point(axis.x(shot.action().at()), y));
        y -= shot.xg() * scale;
        steps.add(new Point(axis.x(shot.action().at()), y));
      }
    }
    steps.add(new Point(axis.x(Moment.FINAL_WHISTLE), y));
    return steps;
  }

  private static double total(List<Shot> shots, Side side) {
    return shots.stream().filter(shot -> shot.action().side() == side).mapToDouble(Shot::xg).sum();
  }
}
