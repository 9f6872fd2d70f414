package dev.touchline.finding.measure;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One figure of a team's profile. Over several matches it is the sum of their amounts over the sum
 * of their exposures.
 *
 * @param name as tables print it
 * @param label as a coach reads it
 * @param theme null for a measure that is shown but never told
 * @param above what a high value means, if that is worth telling; likewise {@code below}
 */
public record Measure(
    String name,
    String label,
    Unit unit,
    Area area,
    String definition,
    @Nullable Theme theme,
    @Nullable Verdict above,
    @Nullable Verdict below) {

  public Optional<Verdict> verdict(boolean isAbove) {
    return Optional.ofNullable(isAbove ? above : below);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Measure measure && name.equals(measure.name);
  }

  @Override
  public String toString() {
    return name;
  }
}
