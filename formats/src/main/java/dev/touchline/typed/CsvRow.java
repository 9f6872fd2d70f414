package dev.touchline.typed;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The current row's cells, trimmed, in one buffer that every row reuses. */
final class CsvRow extends AbstractBaseCsvCallbackHandler<CsvRow> {
  static final int MAX_ROW_LENGTH = 1 << 20;

  private char[] characters = new char[1024];
  private int[] ends = new int[64];
  private int count;
  private boolean spansLines;

  /** Each step of the reader refills this object. */
  CsvReader<CsvRow> reader(Reader text, char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .allowExtraCharsAfterClosingQuote(true)
        .maxBufferSize(MAX_ROW_LENGTH)
        .build(this, text);
  }

  @Override
  protected void handleBegin(long line) {
    count = 0;
    spansLines = false;
  }

  @Override
  protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
    int from = offset;
    int to = offset + length;
    while (from < to && isPadding(buffer[from])) {
      from++;
    }
    while (to > from && isPadding(buffer[to - 1])) {
      to--;
    }
    if (!quoted && to - from > 1 && buffer[from] == '"' && buffer[to - 1] == '"') {
      from++; // Padding before the quote hid it from the parser.
      to--;
    }
    for (int at = from; quoted && at < to; at++) {
      spansLines |= buffer[at] == '\n' || buffer[at] == '\r';
    }
    append(buffer, from, to - from);
  }

  private void append(char[] buffer, int offset, int length) {
    int start = start(count);
    if (start + length + count > MAX_ROW_LENGTH) {
      throw new IllegalStateException("the row is too long");
    }
    if (start + length > characters.length) {
      characters = Arrays.copyOf(characters, 2 * (start + length));
    }
    if (count == ends.length) {
      ends = Arrays.copyOf(ends, 2 * count);
    }
    System.arraycopy(buffer, offset, characters, start, length);
    ends[count++] = start + length;
  }

  /** Spaces of every width, and the byte-order mark. */
  private static boolean isPadding(char character) {
    return character <= ' '
        || (character > '~' && (Character.isSpaceChar(character) || character == '\uFEFF'));
  }

  @Override
  protected CsvRow buildRecord() {
    return this;
  }

  long line() {
    return getStartingLineNumber();
  }

  boolean spansLines() {
    return spansLines;
  }

  boolean isEmptyFrom(int column) {
    return start(column) == start(count);
  }

  char[] characters() {
    return characters;
  }

  /** Where a cell begins in {@link #characters()}. Cells that a short row lacks are empty. */
  int start(int column) {
    int before = Math.min(column, count);
    return before == 0 ? 0 : ends[before - 1];
  }

  int length(int column) {
    return start(column + 1) - start(column);
  }

  String text(int column) {
    return new String(characters, start(column), length(column));
  }

  List<String> texts() {
    return IntStream.range(0, count).mapToObj(this::text).toList();
  }

  /** Compares without making a string. */
  boolean holds(int column, String text) {
    boolean same = length(column) == text.length();
    for (int at = 0, start = start(column); same && at < text.length(); at++) {
      same = characters[start + at] == text.charAt(at);
    }
    return same;
  }
}
