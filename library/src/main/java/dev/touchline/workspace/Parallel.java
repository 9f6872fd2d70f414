package dev.touchline.workspace;

import dev.touchline.numeric.Clamp;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Works through matches on all cores, with no more in memory at once than the heap can hold. */
public final class Parallel {
  private static final long HEAP_PER_WORKER = 192L << 20;

  private Parallel() {}

  /** The results in the order of the items. The first failure stops the job and is thrown. */
  public static <T, R> List<R> map(
      List<T> items, Function<T, R> work, String job, Progress progress) {
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
    AtomicInteger next = new AtomicInteger();
    AtomicInteger done = new AtomicInteger();
    AtomicReference<RuntimeException> failure = new AtomicReference<>();
    // Workers draw from one queue, because a stream's even split idles on uneven matches.
    IntStream.range(0, Math.min(workers(), items.size()))
        .parallel()
        .forEach(
            worker -> {
              try {
                int index;
                while (failure.get() == null && (index = next.getAndIncrement()) < items.size()) {
                  results.set(index, work.apply(items.get(index)));
                  progress.report(job, done.incrementAndGet(), items.size());
                }
              } catch (RuntimeException e) {
                failure.compareAndSet(null, e);
              }
            });
    RuntimeException first = failure.get();
    if (first != null) {
      throw first;
    }
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  private static int workers() {
    Runtime runtime = Runtime.getRuntime();
    double heapAllows = (double) runtime.maxMemory() / HEAP_PER_WORKER;
    return (int) Clamp.between(1, heapAllows, runtime.availableProcessors());
  }
}
