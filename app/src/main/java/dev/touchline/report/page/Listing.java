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

  /** A column with nothing in it is left out. */
  @Override
  public DomContent html(Links links) {
    List<Table.Column> columns = table.columns().stream().filter(this::hasContent).toList();
    List<Boolean> numeric = columns.stream().map(this::isNumeric).toList();
    var head = tr();
    var body = tbody();
    for (int column = 0; column < columns.size(); column++) {
      head.with(
          th(columns.get(column).name())
              .attr("scope", "col")
              .withCondClass(numeric.get(column), "number"));
    }
    for (int row = 0; row < table.rowCount(); row++) {
      var cells = tr();
      for (int column = 0; column < columns.size(); column++) {
        cells.with(
            td(cell(columns.get(column), row, links)).withCondClass(numeric.get(column), "number"));
      }
      body.with(cells);
    }
    return div(
            Tags.title(title, name, "csv", links),
            div(TagCreator.table(thead(head), body)).withClass("scroll"),
            Tags.caption(caption))
        .withId(name);
  }

  private DomContent cell(Table.Column column, int row, Links links) {
    Optional<String> address =
        Optional.ofNullable(subjects.get(column.name())).flatMap(rows -> links.to(rows.get(row)));
    return Tags.link(column.shown(row), address);
  }

  private boolean hasContent(Table.Column column) {
    return IntStream.range(0, table.rowCount()).anyMatch(row -> !column.shown(row).isEmpty());
  }

  private boolean isNumeric(Table.Column column) {
    return IntStream.range(0, table.rowCount()).anyMatch(row -> column.cell(row) instanceof Number);
  }
}
