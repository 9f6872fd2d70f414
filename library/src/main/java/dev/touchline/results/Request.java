package dev.touchline.results;

import dev.touchline.match.RefusedException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The settings that a result is asked with, and where its remarks to the user go. */
public final class Request {
  public static final Request DEFAULT = new Request(Map.of(), remark -> {});

  private final Map<Setting<?>, Object> values;
  private final Consumer<String> remarks;

  private Request(Map<Setting<?>, Object> values, Consumer<String> remarks) {
    this.values = values;
    this.remarks = remarks;
  }

  public <T> Request with(Setting<T> setting, T value) {
    setting
        .objectionTo(value)
        .ifPresent(
            objection -> {
              throw new RefusedException(objection);
            });
    Map<Setting<?>, Object> more = new HashMap<>(values);
    more.put(setting, value);
    return new Request(more, remarks);
  }

  /** Each remark is made once, however many teams and competitions give cause for it. */
  public Request remarkingTo(Consumer<String> listener) {
    Set<String> made = ConcurrentHashMap.newKeySet();
    return new Request(
        values,
        remark -> {
          if (made.add(remark)) {
            listener.accept(remark);
          }
        });
  }

  /** The value of a setting that has a fallback. */
  <T> T get(Setting<T> setting) {
    return find(setting).orElseThrow();
  }

  <T> Optional<T> find(Setting<T> setting) {
    return Optional.ofNullable(
        setting.type().cast(values.getOrDefault(setting, setting.fallback())));
  }

  void remark(String text) {
    remarks.accept(text);
  }
}
