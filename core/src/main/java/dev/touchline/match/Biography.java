package dev.touchline.match;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** What is known of a player apart from any match; null where the vendor does not say. */
public record Biography(
    @Nullable String fullName, @Nullable LocalDate birthDate, @Nullable Foot foot) {
  public static final Biography UNKNOWN = new Biography(null, null, null);

  /** The preferred foot. */
  public enum Foot {
    LEFT,
    RIGHT,
    BOTH
  }
}
