package dev.touchline.value;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How credit becomes a player's value.
 *
 * @param worth the goal difference that goes with a goal's worth of threat and chances; it is below
 *     1 because one attack earns both
 * @param total all parts but goalkeeping together, whose spread gives the interval: they rise and
 *     fall together
 */
public record PlayerModel(double worth, SortedMap<ValuePart, PartModel> parts, PartModel total) {
  public PlayerModel {
    parts = Collections.unmodifiableSortedMap(new TreeMap<>(parts));
    if (!parts.keySet().containsAll(ValuePart.ALL) || !Double.isFinite(worth)) {
      throw new IllegalArgumentException("it needs a worth and every one of " + ValuePart.ALL);
    }
  }

  PartModel of(ValuePart part) {
    return requireNonNull(parts.get(part));
  }
}
