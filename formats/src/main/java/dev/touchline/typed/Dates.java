package dev.touchline.typed;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Days as people and spreadsheets write them. */
public final class Dates {
  private static final List<DateTimeFormatter> SPELLINGS =
      Stream.of(
              "uuuu-M-d",
              "uuuu/M/d",
              "d.M.uuuu",
              "d/M/uuuu",
              "M/d/uuuu",
              "d MMM uuuu",
              "d MMMM uuuu",
              "MMM d, uuuu")
          .map(
              pattern ->
                  new DateTimeFormatterBuilder()
                      .parseCaseInsensitive()
                      .appendPattern(pattern)
                      .toFormatter(Locale.ENGLISH)
                      .withResolverStyle(ResolverStyle.STRICT))
          .toList();

  private Dates() {}

  /** Every day that a text can mean: none if it is no date, and two for 01/02/2024. */
  public static List<LocalDate> meantBy(String text) {
    return SPELLINGS.stream()
        .flatMap(spelling -> read(text.strip(), spelling).stream())
        .distinct()
        .toList();
  }

  private static Optional<LocalDate> read(String text, DateTimeFormatter spelling) {
    try {
      return Optional.of(LocalDate.parse(text, spelling));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
