package dev.touchline.finding.measure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Measures as they are declared, each with the way that it is counted.
 *
 * @param <S> what they are counted from: one side's events or tracking in one match
 */
final class Definitions<S> {
  private final List<Entry> entries = new ArrayList<>();

  /** One measure in the making. */
  final class Entry {
    private final Measure plain;
    private final Function<S, Count> counter;
    private @Nullable Theme theme;
    private @Nullable Verdict above;
    private @Nullable Verdict below;

    private Entry(Measure plain, Function<S, Count> counter) {
      this.plain = plain;
      this.counter = counter;
    }

    Entry tells(Theme newTheme) {
      theme = newTheme;
      return this;
    }

    Entry above(Topic topic, String claim, String advice) {
      above = new Verdict(topic, claim, advice);
      return this;
    }

    Entry below(Topic topic, String claim, String advice) {
      below = new Verdict(topic, claim, advice);
      return this;
    }

    private Measure measure() {
      return new Measure(
          plain.name(),
          plain.label(),
          plain.unit(),
          plain.area(),
          plain.definition(),
          theme,
          above,
          below);
    }
  }

  /** Declares the measures of one area. */
  final class InArea {
    private final Area area;

    private InArea(Area area) {
      this.area = area;
    }

    Entry add(String name, String label, Unit unit, String definition, Function<S, Count> counter) {
      Entry entry =
          new Entry(new Measure(name, label, unit, area, definition, null, null, null), counter);
      entries.add(entry);
      return entry;
    }
  }

  InArea in(Area area) {
    return new InArea(area);
  }

  /** In the order declared. */
  Map<Measure, Function<S, Count>> counters() {
    Map<Measure, Function<S, Count>> counters = new LinkedHashMap<>();
    entries.forEach(entry -> counters.put(entry.measure(), entry.counter));
    return counters;
  }
}
