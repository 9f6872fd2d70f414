package dev.touchline.report.page;

import static j2html.TagCreator.div;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import dev.touchline.drawing.Width;
import dev.touchline.match.VendorId;
import dev.touchline.table.Table;
import j2html.TagCreator;
import j2html.tags.DomContent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A table with its title and caption.
 *
 * @param name unique on its page and the same from run to run; safe in an address
 * @param subjects for a column's name, whose page each of its cells leads to
 */
public record Listing(
    String name,
    String title,
    String caption,
    Width width,
    Table table,
    Map<String, List<? extends VendorId>> subjects)
    implements Part {

  /** A table with more rows than this may be split between two sheets. */
  private static final int SHORT = 8;

  /** On a screen, a table with more rows than this scrolls in a box of its own. */
  private static final int LONG = 50;

  public Listing(String name, String title, String caption, Width width, Table table) {
    this(name, title, caption, width, table, Map.of());
  }

  /** Makes a column's cells links, given a match, team or player for each row. */
  public Listing linking(String column, List<? extends VendorId> rows) {
    Map<String, List<? extends VendorId>> more = new HashMap<>(subjects);
    more.put(column, rows);
    return new Listing(name, title, caption, width, table, more);
  }

  @Override
  public boolean isEmpty() {
    return table.rowCount() == 0;
  }

  @Override
  public boolean mayBreak() {
    return width == Width.FULL && table.rowCount() > SHORT;
  }

  /** In the order of one of the columns that are shown, counted from 0. */
  public Listing sortedBy(int column, boolean descending) {
    List<Table.Column> shown = shownColumns();
    if (column >= shown.size()) {
      return this;
    }
    List<Integer> order =
        PlainColumn.of(shown.get(column), table.rowCount()).get(0).order(descending);

    Map<String, List<? extends VendorId>> moved = new HashMap<>();
    subjects.forEach((heading, rows) -> moved.put(heading, order.stream().map(rows::get).toList()));
    return new Listing(name, title, caption, width, table.rows(order), moved);
  }

  /** The same rows for a program to read, with plain numbers and ISO dates. */
  public Table plain() {
    Table.Builder<Integer> plain = Table.of(IntStream.range(0, table.rowCount()).boxed().toList());
    for (Table.Column shown : shownColumns()) {
      PlainColumn.of(shown, table.rowCount())
          .forEach(column -> plain.column(column.name(), column.cells()::get));
    }
    return plain.build();
  }

  /** A table too wide for a phone is marked, and the style sheet folds its rows there. */
  @Override
  public DomContent html(Links links) {
    List<ColumnLayout> columns =
        shownColumns().stream().map(column -> ColumnLayout.of(column, table.rowCount())).toList();
    boolean wide = !ColumnLayout.fitAPhone(columns);
    var head = tr();
    var rows = IntStream.range(0, table.rowCount()).mapToObj(row -> tr()).toList();
    for (ColumnLayout layout : columns) {
      String classes = layout.classes(wide);
      head.with(th(layout.name()).attr("scope", "col").withClass(classes));
      for (int row = 0; row < rows.size(); row++) {
        rows.get(row).with(td(cell(layout, row, links)).withClass(classes));
      }
    }
    return div(
            Tags.title(title, name, "csv", links),
            div(TagCreator.table(thead(head), tbody().with(rows)).withCondClass(wide, "wide"))
                .withClass(table.rowCount() > LONG ? "scroll tall" : "scroll"),
            Tags.caption(caption))
        .withId(name);
  }

  private DomContent cell(ColumnLayout column, int row, Links links) {
    Optional<String> address =
        Optional.ofNullable(subjects.get(column.name())).flatMap(rows -> links.to(rows.get(row)));
    return Tags.link(column.texts().get(row), address);
  }

  /** A column with nothing in it is left out. */
  private List<Table.Column> shownColumns() {
    return table.columns().stream()
        .filter(
            column ->
                IntStream.range(0, table.rowCount()).anyMatch(row -> !column.shown(row).isEmpty()))
        .toList();
  }
}
