package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import java.util.List;
import java.util.function.DoubleFunction;

/** Two sides' figures face to face, each over a bar that is divided in proportion. */
public final class Comparison {
  private static final double ROW = 30;
  private static final double THICKNESS = 5;
  private static final double GAP = 1.5;

  /**
   * One measure, which is never negative.
   *
   * @param written how a value of it is written
   */
  public record Row(String name, double home, double away, DoubleFunction<String> written) {}

  private Comparison() {}

  public static Drawing draw(MatchSheet match, List<Row> rows, Width width) {
    Canvas canvas = new Canvas(width, ROW * rows.size());
    double right = width.pixels();
    for (int index = 0; index < rows.size(); index++) {
      Row row = rows.get(index);
      double y = ROW * index + 9;
      canvas.write(row.written.apply(row.home), 0, y, Lettering.STRONG, Anchor.START);
      canvas.write(row.name, right / 2, y, Lettering.LABEL, Anchor.MIDDLE);
      canvas.write(row.written.apply(row.away), right, y, Lettering.STRONG, Anchor.END);
      double total = row.home + row.away;
      double split = right * (total > 0 ? row.home / total : 0.5);
      drawBar(canvas, 0, split - GAP, y, row.home > row.away, Side.HOME);
      drawBar(canvas, split + GAP, right, y, row.away > row.home, Side.AWAY);
    }
    for (Side side : Side.values()) {
      canvas.key(Symbol.BAND, Colour.of(side), match.team(side).name());
    }
    return canvas.finish();
  }

  private static void drawBar(
      Canvas canvas, double from, double to, double y, boolean greater, Side side) {
    Box bar = new Box(from, y + 10, Math.max(0, to - from), THICKNESS);
    canvas.add(Element.rectangle(bar).fill(Colour.of(side).tint(greater ? 1 : 0.4)));
  }
}
