package dev.touchline.web;

import dev.touchline.analysis.Once;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The values that were last asked for. Threads that want the same one share its making. */
final class Recent<K, V> {
  private final int capacity;
  private final Map<K, Once<V>> leastRecentFirst = new LinkedHashMap<>();

  Recent(int capacity) {
    this.capacity = capacity;
  }

  V get(K key, Supplier<V> make) {
    return entry(key, make).get();
  }

  private synchronized Once<V> entry(K key, Supplier<V> make) {
    Once<V> entry =
        Objects.requireNonNullElseGet(leastRecentFirst.remove(key), () -> new Once<>(make));
    leastRecentFirst.put(key, entry);
    if (leastRecentFirst.size() > capacity) {
      leastRecentFirst.remove(leastRecentFirst.keySet().iterator().next());
    }
    return entry;
  }
}
