package dev.touchline.models;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a model's numbers came from.
 *
 * @param lastDay of the latest match; null if any match had no date
 * @param settings the choices that were made rather than fitted
 */
public record Origin(
    List<Source> data, @Nullable LocalDate lastDay, String settings, HeldOut heldOut) {
  /** Some matches of one competition. */
  public record Source(String vendor, String competition, List<String> seasons, int matches) {
    @Override
    public String toString() {
      return "%s %s (%s, %s matches)"
          .formatted(competition, String.join(", ", seasons), vendor, matches)
          .replace("  ", " ")
          .strip();
    }
  }

  /** How a fit on the earlier matches did on the latest. Lower is better, and NaN is unknown. */
  public record HeldOut(String measure, int matches, double score) {}

  public Origin {
    data = List.copyOf(data);
  }

  /** Whether the model could have been fitted before that day. */
  public boolean endsBefore(LocalDate day) {
    return lastDay != null && lastDay.isBefore(day);
  }

  public String describeData() {
    return data.stream().map(Source::toString).collect(joining("; "));
  }
}
