package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.MatchId;
import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** A figure for each match as columns from zero, earliest on the left, under their running mean. */
public final class FormChart {
  private static final double HEIGHT = 150;
  private static final double LEFT = 40;
  private static final double FOOT = 22;
  private static final double WIDEST_COLUMN = 34;

  /**
   * One match.
   *
   * @param label written under the first and the last
   * @param tip what a reader who points at it is told
   */
  public record Entry(MatchId match, String label, String tip, double value) {}

  private FormChart() {}

  /** Takes one entry or more, and the number of matches in the running mean. */
  public static Drawing draw(List<Entry> entries, int window, Width width) {
    Canvas canvas = new Canvas(width, HEIGHT + FOOT);
    Axis values =
        Axis.over(
            DoubleStream.concat(DoubleStream.of(0), entries.stream().mapToDouble(Entry::value)),
            HEIGHT - 4,
            8);
    values.drawRows(canvas, LEFT, width.pixels());
    double step = (width.pixels() - LEFT) / entries.size();
    double half = Math.min(WIDEST_COLUMN, 0.8 * step) / 2;
    List<Point> means = new ArrayList<>();
    for (int index = 0; index < entries.size(); index++) {
      Entry entry = entries.get(index);
      double x = LEFT + (index + 0.5) * step;
      Box column =
          Box.between(
              new Point(x - half, values.at(0)), new Point(x + half, values.at(entry.value)));
      Colour colour = entry.value < 0 ? Colour.OPPONENT : Colour.TEAM;
      canvas.add(
          Element.rectangle(column).fill(colour.tint(0.55)).tip(entry.tip).about(entry.match));
      if (index + 1 >= window) {
        double total =
            entries.subList(index + 1 - window, index + 1).stream().mapToDouble(Entry::value).sum();
        means.add(new Point(x, values.at(total / window)));
      }
    }
    if (means.size() > 1) {
      canvas.add(Element.line(means).stroke(Colour.INK, 2));
      canvas.key(Symbol.LINE, Colour.INK, "Mean of the last " + window);
    }
    double foot = HEIGHT + FOOT / 2;
    canvas.write(entries.get(0).label, LEFT, foot, Lettering.NOTE, Anchor.START);
    canvas.write(
        entries.get(entries.size() - 1).label, width.pixels(), foot, Lettering.NOTE, Anchor.END);
    return canvas.finish();
  }
}
