package dev.touchline.report.page;

import dev.touchline.drawing.Typeface;
import dev.touchline.table.Table;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a column is set out, worked out from its text so that a page needs no script to fit a phone.
 *
 * @param prose whether its cells are names or sentences, which may wrap; figures never do
 * @param pixels the least width that it needs
 */
record ColumnLayout(String name, List<String> texts, boolean numeric, boolean prose, int pixels) {
  /** The width of a page on a phone. */
  private static final int PHONE = 350;

  private static final int CELL_SIZE = 13;
  private static final int HEADING_SIZE = 12;
  private static final int GAP = 8;
  private static final int WIDEST_LABEL = 78;
  private static final int NARROWEST_PROSE = 90;

  /** The style sheet has a class for each of these widths. */
  private static final List<Integer> STEPS = List.of(30, 45, 60, 85, 130);

  static ColumnLayout of(Table.Column column, int rows) {
    List<String> texts = IntStream.range(0, rows).mapToObj(column::shown).toList();
    boolean numeric = PlainColumn.holdsNumbers(column, texts);
    double cells = CELL_SIZE * widest(texts.stream().distinct());
    double heading = HEADING_SIZE * widest(Stream.of(column.name().split(" ")));
    boolean prose = !numeric && cells > WIDEST_LABEL;
    double needed = Math.max(heading, prose ? Math.min(cells, NARROWEST_PROSE) : cells);
    return new ColumnLayout(column.name(), texts, numeric, prose, (int) Math.ceil(needed) + GAP);
  }

  static boolean fitAPhone(List<ColumnLayout> columns) {
    return columns.stream().mapToInt(ColumnLayout::pixels).sum() - GAP <= PHONE;
  }

  /** Those of its cells. Only a table whose rows are folded on a phone needs widths. */
  String classes(boolean folded) {
    if (prose) {
      return "prose";
    }
    int step =
        STEPS.stream()
            .filter(width -> width >= pixels)
            .findFirst()
            .orElse(STEPS.get(STEPS.size() - 1));
    return (numeric ? "number" : "label") + (folded ? " w" + step : "");
  }

  private static double widest(Stream<String> texts) {
    return texts.mapToDouble(Typeface.BOLD::widthOf).max().orElse(0);
  }
}
