package dev.touchline.report.page;

import dev.touchline.table.Table;
import java.text.Collator;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A page's column as a program reads it: figures without their signs, units and brackets, and dates
 * as dates. It gives a table its order and its CSV file.
 *
 * @param cells numbers, dates or text, all of one kind; null where a cell is empty
 */
record PlainColumn(String name, List<@Nullable Object> cells) {
  private static final String NUMBER = "[-+−±]?\\d[\\d,]*(?:\\.\\d+)?";

  /** Such as "45%", "31 m", "773 (−34)" or "0.12 (0.05 to 0.20)". */
  private static final Pattern FIGURE =
      Pattern.compile(
          "(?<value>#)\\h?(?<unit>%|m²|m|s|')?(?:\\h\\((?<first>#)\\h?[%a-z²]{0,2}(?:\\hto\\h(?<second>#)%?)?\\))?"
              .replace("#", NUMBER));

  private static final Pattern DATE = Pattern.compile("\\d{1,2}\\h\\p{Lu}\\p{Ll}{2}\\h\\d{4}");
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);

  /** The column itself, and then one for each figure that its cells hold in brackets. */
  static List<PlainColumn> of(Table.Column column, int rows) {
    List<@Nullable Object> cells = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      cells.add(column.shown(row).isEmpty() ? null : column.cell(row));
    }
    PlainColumn raw = new PlainColumn(column.name(), cells);
    if (raw.isAll(DATE)) {
      return List.of(raw.mapped("", text -> LocalDate.parse(text.replace('\u00a0', ' '), DAY)));
    }
    return raw.isAll(FIGURE) ? raw.figures() : List.of(raw);
  }

  /** Whether a column would be one of numbers, given its cells as they are shown. */
  static boolean holdsNumbers(Table.Column column, List<String> texts) {
    int first =
        IntStream.range(0, texts.size())
            .filter(row -> !texts.get(row).isEmpty())
            .findFirst()
            .orElse(0);
    return column.cell(first) instanceof Number
        || texts.stream().filter(text -> !text.isEmpty()).allMatch(FIGURE.asMatchPredicate());
  }

  private boolean isNumeric() {
    return cells.stream().anyMatch(Number.class::isInstance);
  }

  /** The numbers of the rows, in order. Empty cells stay at the foot either way. */
  List<Integer> order(boolean descending) {
    Collator alphabet = Collator.getInstance(Locale.ENGLISH);
    Comparator<Object> rising =
        (one, other) ->
            one instanceof Number first && other instanceof Number second
                ? Double.compare(first.doubleValue(), second.doubleValue())
                : alphabet.compare(one.toString(), other.toString());
    return IntStream.range(0, cells.size())
        .boxed()
        .sorted(
            Comparator.comparing(
                cells::get, Comparator.nullsLast(descending ? rising.reversed() : rising)))
        .toList();
  }

  private List<PlainColumn> figures() {
    String unit =
        texts()
            .map(text -> part(text, "unit"))
            .filter(Objects::nonNull)
            .findFirst()
            .map(", "::concat)
            .orElse("");
    PlainColumn second = numbers(", high", "second");
    PlainColumn first = numbers(second.isNumeric() ? ", low" : ", in brackets", "first");
    return Stream.of(numbers(unit, "value"), first, second).filter(PlainColumn::isNumeric).toList();
  }

  private PlainColumn numbers(String suffix, String group) {
    return mapped(
        suffix,
        text -> {
          String number = part(text, group);
          return number == null
              ? null
              : Double.valueOf(number.replace('−', '-').replaceAll("[,±]", ""));
        });
  }

  private static @Nullable String part(String text, String group) {
    Matcher figure = FIGURE.matcher(text);
    return figure.matches() ? figure.group(group) : null;
  }

  private boolean isAll(Pattern pattern) {
    return texts().findAny().isPresent()
        && !isNumeric()
        && texts().allMatch(pattern.asMatchPredicate());
  }

  private Stream<String> texts() {
    return cells.stream().filter(Objects::nonNull).map(String::valueOf);
  }

  private PlainColumn mapped(String suffix, Table.Cell<String> read) {
    List<@Nullable Object> values = new ArrayList<>();
    cells.forEach(cell -> values.add(cell == null ? null : read.of(cell.toString())));
    return new PlainColumn(name + suffix, values);
  }
}
