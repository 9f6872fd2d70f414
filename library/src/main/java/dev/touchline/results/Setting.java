package dev.touchline.results;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An option of a result, such as {@code --length}.
 *
 * @param fallback its value when none is given; null if it is then open
 * @param least the smallest number allowed
 */
public record Setting<T>(
    String name, Class<T> type, @Nullable T fallback, double least, String description) {
  static Setting<Boolean> flag(String name, String description) {
    return new Setting<>(name, Boolean.class, false, 0, description);
  }

  static Setting<Integer> count(
      String name, @Nullable Integer fallback, int least, String description) {
    return new Setting<>(name, Integer.class, fallback, least, description);
  }

  static Setting<Double> number(String name, @Nullable Double fallback, String description) {
    return new Setting<>(name, Double.class, fallback, 0, description);
  }

  static Setting<String> text(String name, String description) {
    return new Setting<>(name, String.class, null, 0, description);
  }

  static <E extends Enum<E>> Setting<E> choice(
      String name, Class<E> type, @Nullable E fallback, String description) {
    return new Setting<>(name, type, fallback, 0, description);
  }

  /** Why a value will not do; empty if it will. */
  public Optional<String> objectionTo(Object value) {
    return value instanceof Number number && !(number.doubleValue() >= least)
        ? Optional.of("%s must be %s or more, not %s.".formatted(name, Math.round(least), value))
        : Optional.empty();
  }
}
