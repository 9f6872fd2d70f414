package dev.touchline.workspace;

import dev.touchline.numeric.Batches;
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

  /** So that one slow share does not leave the other cores idle. */
  private static final int SHARES_PER_WORKER = 2;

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

  /** As {@link #map}, for work that is cheaper on several items at once; its results are joined. */
  static <T, R> List<R> inShares(
      List<T> items,
      int largestShare,
      Function<List<T>, List<R>> work,
      String job,
      Progress progress) {
    int size = Math.min(largestShare, 1 + items.size() / (SHARES_PER_WORKER * workers()));
    List<List<T>> shares = Batches.of(items, size);
    Progress inItems =
        (name, done, total) ->
            progress.report(name, Math.min(done * size, items.size()), items.size());
    return map(shares, work, job, inItems).stream().flatMap(List::stream).toList();
  }

  private static int workers() {
    Runtime runtime = Runtime.getRuntime();
    double heapAllows = (double) runtime.maxMemory() / HEAP_PER_WORKER;
    return (int) Clamp.between(1, heapAllows, runtime.availableProcessors());
  }
}
