package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Both sides' expected goals adding up through a match, with its goals and substitutions. */
public final class ChanceRace {
  private static final double HEIGHT = 140;
  private static final double LEFT = 32;
  private static final double SECOND_BENCH = 13;
  private static final int MOST_GRID_LINES = 4;

  /** A shot and its chance of being scored. */
  public record Chance(Side side, Moment at, double quality) {}

  private ChanceRace() {}

  /** Takes chances in the order of play. */
  public static Drawing draw(MatchSheet match, List<Chance> chances) {
    MatchAxis axis = new MatchAxis(match, LEFT, Width.FULL);
    double bottom = axis.top() + HEIGHT;
    Canvas canvas = new Canvas(Width.FULL, bottom + SECOND_BENCH + MatchAxis.BELOW);
    double most = Math.max(total(chances, Side.HOME), total(chances, Side.AWAY));
    int ceiling = (int) most + 1;
    double scale = HEIGHT / (ceiling * 1.05);
    axis.drawGround(canvas, bottom);
    for (int goals = 0; goals <= ceiling; goals += 1 + (ceiling - 1) / MOST_GRID_LINES) {
      double y = bottom - goals * scale;
      canvas.add(
          Element.line(new Point(LEFT, y), new Point(Width.FULL.pixels(), y))
              .stroke(Colour.PAPER, 1.5));
      canvas.write(Integer.toString(goals), LEFT - 10, y, Lettering.NOTE, Anchor.END);
    }
    for (Side side : Side.values()) {
      canvas.add(Element.line(steps(chances, side, axis, scale)).stroke(Colour.of(side), 2.2));
      String total = String.format(Locale.ROOT, "%.1f", total(chances, side));
      canvas.key(Symbol.LINE, Colour.of(side), match.team(side).name() + ": " + total);
    }
    axis.drawGoals(canvas, bottom);
    axis.drawBench(canvas, Side.HOME, bottom);
    axis.drawBench(canvas, Side.AWAY, bottom + SECOND_BENCH);
    axis.drawMinutes(canvas, bottom + SECOND_BENCH);
    return canvas.finish();
  }

  private static List<Point> steps(List<Chance> chances, Side side, MatchAxis axis, double scale) {
    double y = axis.top() + HEIGHT;
    List<Point> steps = new ArrayList<>(List.of(new Point(LEFT, y)));
    for (Chance chance : chances) {
      if (chance.side == side) {
        steps.add(new Point(axis.x(chance.at), y));
        y -= chance.quality * scale;
        steps.add(new Point(axis.x(chance.at), y));
      }
    }
    steps.add(new Point(axis.x(new Moment(Period.LAST + 1, 0)), y));
    return steps;
  }

  private static double total(List<Chance> chances, Side side) {
    return chances.stream()
        .filter(chance -> chance.side == side)
        .mapToDouble(Chance::quality)
        .sum();
  }
}
