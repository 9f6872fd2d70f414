package dev.touchline.analysis;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A result that is computed when first asked for, by one thread, and then held in memory. */
public final class Once<R> implements Supplier<R> {
  private final Supplier<R> compute;
  private @Nullable R result;

  public Once(Supplier<R> compute) {
    this.compute = compute;
  }

  @Override
  public synchronized R get() {
    if (result == null) {
      result = compute.get();
    }
    return result;
  }
}
