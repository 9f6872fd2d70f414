package dev.touchline.typed;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A table's row of column names.
 *
 * @param keys the names with case, spaces and punctuation taken out
 * @param missing the required columns that it lacks
 */
record Header(
    char separator, long line, List<String> names, List<String> keys, List<String> missing) {
  private static final char[] SEPARATORS = {',', ';', '\t', '|'};
  private static final int ROWS_SEARCHED = 30;
  private static final Pattern UNIT = Pattern.compile("\\((m|s)\\)$|\\[(m|s)]$");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** The first of the opening rows that, under any separator, lacks the fewest required columns. */
  static Header closest(String head, List<String> required) {
    Header best = new Header(',', 0, List.of(), List.of(), required);
    for (int next = 0; next < SEPARATORS.length && !best.isComplete(); next++) {
      best = closest(head, SEPARATORS[next], required, best);
    }
    return best;
  }

  private static Header closest(String head, char separator, List<String> required, Header rival) {
    Header best = rival;
    Iterator<CsvRow> rows = new CsvRow().reader(new StringReader(head), separator).iterator();
    try {
      for (int row = 0; row < ROWS_SEARCHED && !best.isComplete() && rows.hasNext(); row++) {
        Header candidate = of(rows.next(), separator, required);
        if (best.line == 0 || candidate.missing.size() < best.missing.size()) {
          best = candidate;
        }
      }
      return best;
    } catch (CsvParseException notWithThisSeparator) {
      return best;
    }
  }

  private static Header of(CsvRow row, char separator, List<String> required) {
    List<String> names = row.texts();
    List<String> keys = names.stream().map(Header::key).toList();
    List<String> missing = required.stream().filter(name -> indexOf(keys, name) < 0).toList();
    return new Header(separator, row.line(), names, keys, missing);
  }

  boolean isComplete() {
    return line > 0 && missing.isEmpty();
  }

  /** The place of the first of some alternatives, written "a|b"; negative without any. */
  int indexOf(String alternatives) {
    return indexOf(keys, alternatives);
  }

  private static int indexOf(List<String> keys, String alternatives) {
    return Arrays.stream(alternatives.split("\\|"))
        .mapToInt(name -> keys.indexOf(key(name)))
        .filter(index -> index >= 0)
        .findFirst()
        .orElse(-1);
  }

  static String key(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return PUNCTUATION.matcher(UNIT.matcher(plain).replaceFirst("")).replaceAll("");
  }
}
