package dev.touchline.web;

import dev.touchline.match.RefusedException;
import dev.touchline.report.page.Html;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Pdf;
import dev.touchline.table.Table;
import dev.touchline.table.TableFormat;
import dev.touchline.workspace.Sql;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A page's tables and pictures as files, and the page itself as a report. */
final class Downloads {
  /** Without it, Excel garbles accented names. */
  private static final String BYTE_ORDER_MARK = "\ufeff";

  /**
   * A formation or a score, which a spreadsheet would turn into a date. ISO dates are left alone.
   */
  private static final Pattern LIKE_A_DATE = Pattern.compile("\\d{1,2}([-/]\\d{1,2})+");

  private Downloads() {}

  /** Takes {@code report.pdf}, {@code report.html}, or a part's name with .svg or .csv. */
  static Reply of(Page page, String file) {
    String name = file.substring(0, Math.max(0, file.lastIndexOf('.')));
    String extension = file.substring(file.lastIndexOf('.') + 1);
    return find(page, name, extension)
        .map(
            reply ->
                reply.savedAs(
                    page.title() + " " + (name.equals("report") ? page.kind() : name), extension))
        .orElseThrow(() -> new RefusedException("This page has no '" + file + "' to download."));
  }

  private static Optional<Reply> find(Page page, String name, String extension) {
    Optional<Page> report =
        Optional.of(Controls.strippedFrom(page)).filter(whole -> name.equals("report"));
    return switch (extension) {
      case "svg" -> page.svg(name).map(svg -> Reply.text(Reply.SVG, svg));
      case "csv" -> page.listing(name).map(listing -> csv(listing.plain()));
      case "pdf" -> report.map(whole -> Reply.bytes("application/pdf", Pdf.write(whole)));
      case "html" -> report.map(whole -> Reply.text(Reply.HTML, Html.selfContained(whole)));
      default -> Optional.empty();
    };
  }

  static Reply parquet(Table table) {
    try {
      Path file = Files.createTempFile("touchline", ".parquet");
      try {
        Sql.writeParquet(table, file);
        return Reply.bytes("application/vnd.apache.parquet", Files.readAllBytes(file));
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Reply csv(Table table) {
    StringWriter text = new StringWriter().append(BYTE_ORDER_MARK);
    try {
      TableFormat.CSV.write(withoutFalseDates(table), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Reply.text("text/csv", text.toString());
  }

  private static Table withoutFalseDates(Table table) {
    List<Table.Column> columns =
        table.columns().stream()
            .map(column -> column.from(row -> asText(column.cell(row))))
            .toList();
    return new Table(columns, table.rowCount());
  }

  /** The apostrophe is a spreadsheet's own mark for text. */
  private static @Nullable Object asText(@Nullable Object cell) {
    return cell instanceof String text && LIKE_A_DATE.matcher(text).matches() ? "'" + text : cell;
  }
}
