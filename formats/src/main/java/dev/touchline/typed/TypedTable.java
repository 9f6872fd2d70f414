package dev.touchline.typed;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.touchline.match.RefusedException;
import dev.touchline.match.VendorId;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A cursor over a UTF-8 table that somebody typed or saved from a spreadsheet. The separator, a
 * title above the header, the order, case and punctuation of column names, empty rows, padding and
 * decimal commas make no difference. Anything doubtful is refused with its line and column.
 *
 * <pre>{@code
 * try (TypedTable table = TypedTable.open(file, "player|player_id", "x")) {
 *   Column player = table.column("player|player_id");
 *   Column x = table.column("x");
 *   while (table.next()) {
 *     places.put(table.id(player), table.number(x));
 *   }
 * }
 * }</pre>
 */
public final class TypedTable implements AutoCloseable {
  private static final int HEAD_LENGTH = 1 << 16;
  private static final int LONGEST_QUOTATION = 60;
  private static final Set<String> NO_VALUE = Set.of("nan", "na", "n/a", "#n/a", "null", "none");
  private static final Pattern WHOLE_WITH_POINT = Pattern.compile("\\d+[.,]0+");

  /** A column of one table. */
  public record Column(int index, String name) {}

  private final String name;
  private final BufferedReader text;
  private final Header header;
  private final CsvRow cells = new CsvRow();
  private final Iterator<CsvRow> rows;
  private final TableNumbers decimals;
  private final String[] lastIds;
  private final Map<String, Optional<Column>> found = new HashMap<>();

  private TypedTable(String name, BufferedReader text, Header header) {
    this.name = name;
    this.text = text;
    this.header = header;
    rows = cells.reader(text, header.separator()).iterator();
    decimals = new TableNumbers(header.separator());
    lastIds = new String[header.names().size()];
  }

  /** Opens a file whose header has the required columns. "a|b" asks for either name. */
  public static TypedTable open(Path file, String... required) {
    try {
      return open(file.toString(), Files.newInputStream(file), required);
    } catch (IOException failure) {
      throw unreadable(file.toString(), failure);
    }
  }

  /** Opens a stream, and closes it with the table. The name is for messages. */
  public static TypedTable open(String name, InputStream bytes, String... required) {
    var text =
        new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8.newDecoder()));
    try {
      Header header = Header.closest(head(text), List.of(required));
      if (header.isComplete()) {
        return new TypedTable(name, text, header);
      }
      close(name, text);
      throw new RefusedException(name + ": " + whatIsMissing(header, required));
    } catch (IOException failure) {
      close(name, text);
      throw unreadable(name, failure);
    }
  }

  /** The required columns that the likeliest header in a file's opening text lacks. */
  public static List<String> missingColumns(String head, String... required) {
    return Header.closest(head, List.of(required)).missing();
  }

  private static String head(BufferedReader text) throws IOException {
    CharBuffer head = CharBuffer.allocate(HEAD_LENGTH);
    text.mark(HEAD_LENGTH + 1);
    int read = 0;
    while (read >= 0 && head.hasRemaining()) {
      read = text.read(head);
    }
    text.reset();
    return head.flip().toString();
  }

  private static String whatIsMissing(Header header, String... required) {
    String needed = "the header needs " + String.join(", ", required).replace("|", " or ");
    if (header.missing().size() == required.length) {
      return (header.line() == 0 ? "it is empty; " : "no row names the columns; ") + needed;
    }
    String missing = String.join(", ", header.missing()).replace("|", " or ");
    return "line " + header.line() + " has no column " + missing + "; " + needed;
  }

  /** Every column, in order, named as in the file. */
  public List<String> columnNames() {
    return header.names();
  }

  public Column column(String alternatives) {
    return find(alternatives)
        .orElseThrow(
            () -> refusalAt(header.line(), "no column " + alternatives.replace("|", " or ")));
  }

  public Optional<Column> find(String alternatives) {
    return found.computeIfAbsent(alternatives, this::search);
  }

  /** An optional column, if the table has it and this row gives it a value. */
  public Optional<Column> filled(String alternatives) {
    return find(alternatives).filter(column -> !isBlank(column));
  }

  private Optional<Column> search(String alternatives) {
    int index = header.indexOf(alternatives);
    if (index < 0) {
      return Optional.empty();
    }
    if (header.keys().lastIndexOf(header.keys().get(index)) != index) {
      throw refusalAt(header.line(), "two columns are named " + header.names().get(index));
    }
    return Optional.of(new Column(index, header.names().get(index)));
  }

  /** Moves to the next row that holds data; false at the end. */
  public boolean next() {
    try {
      while (rows.hasNext()) {
        rows.next();
        if (cells.line() > header.line() && !cells.isEmptyFrom(0) && !repeatsHeader()) {
          checkWidth();
          return true;
        }
      }
      return false;
    } catch (UncheckedIOException failure) {
      throw unreadable(name, Objects.requireNonNull(failure.getCause()));
    } catch (CsvParseException tooLong) {
      throw refusal(
          "a row is over " + CsvRow.MAX_ROW_LENGTH + " characters; is a quote left open?");
    }
  }

  private boolean repeatsHeader() {
    return cells.holds(0, header.names().get(0)) && cells.texts().equals(header.names());
  }

  private void checkWidth() {
    int width = header.names().size();
    if (!cells.isEmptyFrom(width)) {
      throw refusal(
          "more cells than the header's %d; put quotes around a value that holds '%c'"
              .formatted(width, header.separator()));
    }
    if (cells.spansLines() && cells.texts().stream().anyMatch(this::holdsWholeRow)) {
      throw refusal("a quote is left open, and takes in the rows below");
    }
  }

  private boolean holdsWholeRow(String cell) {
    long separators = cell.chars().filter(character -> character == header.separator()).count();
    return cell.lines().count() > 1 && separators >= header.names().size() - 1;
  }

  /** Whether the cell is empty, or says that it has no value, as NaN and N/A do. */
  public boolean isBlank(Column column) {
    int length = cells.length(column.index());
    if (length == 0) {
      return true;
    }
    char first = cells.characters()[cells.start(column.index())];
    return (first == 'n' || first == 'N' || first == '#')
        && NO_VALUE.contains(cells.text(column.index()).toLowerCase(Locale.ROOT));
  }

  /** The cell without its padding; it may be empty. */
  public String text(Column column) {
    return Normalizer.normalize(cells.text(column.index()), Normalizer.Form.NFC);
  }

  /** A name or id, which must be there. A spreadsheet's 7.0 is 7. */
  public String id(Column column) {
    String last = lastIds[column.index()];
    if (last != null && cells.holds(column.index(), last)) {
      return last;
    }
    String id = text(column);
    if (id.isEmpty()) {
      throw refusal(column.name() + " is empty");
    }
    if (id.length() > VendorId.LONGEST_NAME) {
      throw refusal(
          column.name() + " is past the limit of " + VendorId.LONGEST_NAME + " characters");
    }
    if (id.endsWith("0") && WHOLE_WITH_POINT.matcher(id).matches()) {
      id = id.substring(0, Math.max(id.indexOf('.'), id.indexOf(',')));
    }
    lastIds[column.index()] = id;
    return id;
  }

  /** The cell in lower case, without spaces or punctuation, to compare with a known word. */
  public String word(Column column) {
    return Header.key(cells.text(column.index()));
  }

  /** A finite number, which must be there. */
  public double number(Column column) {
    int index = column.index();
    try {
      return decimals.parse(cells.characters(), cells.start(index), cells.length(index));
    } catch (NumberFormatException malformed) {
      throw refusal(column, String.valueOf(malformed.getMessage()));
    }
  }

  public double numberOrNaN(Column column) {
    return isBlank(column) ? Double.NaN : number(column);
  }

  public int integer(Column column) {
    double value = number(column);
    if (value != (int) value) {
      throw refusal(column, "is not a whole number of at most nine digits");
    }
    return (int) value;
  }

  /** True or false, yes or no, 1 or 0. */
  public boolean flag(Column column) {
    return switch (text(column).toLowerCase(Locale.ROOT)) {
      case "true", "yes", "y", "1", "1.0" -> true;
      case "false", "no", "n", "0", "0.0" -> false;
      default -> throw refusal(column, "is neither true nor false");
    };
  }

  /** A refusal that names the file and the current line. */
  public RefusedException refusal(String cause) {
    return refusalAt(cells.line(), cause);
  }

  /** A refusal that also quotes a cell: "x 'abc' " and then the complaint. */
  public RefusedException refusal(Column column, String complaint) {
    String cell = cells.text(column.index());
    String quoted =
        cell.substring(0, Math.min(cell.length(), LONGEST_QUOTATION)).replaceAll("\\p{Cc}", " ");
    return refusal(
        column.name() + (cell.isEmpty() ? " is empty" : " '" + quoted + "' " + complaint));
  }

  private RefusedException refusalAt(long line, String cause) {
    return new RefusedException(name + ", line " + line + ": " + cause);
  }

  private static RefusedException unreadable(String name, IOException failure) {
    String cause = "cannot be read: " + failure.getMessage();
    if (failure instanceof CharacterCodingException) {
      cause = "not UTF-8 text; save it as \"CSV UTF-8\"";
    } else if (failure instanceof NoSuchFileException) {
      cause = "no such file";
    }
    return new RefusedException(name + ": " + cause, failure);
  }

  @Override
  public void close() {
    close(name, text);
  }

  private static void close(String name, BufferedReader text) {
    try {
      text.close();
    } catch (IOException failure) {
      throw unreadable(name, failure);
    }
  }
}
