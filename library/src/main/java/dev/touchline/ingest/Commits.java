package dev.touchline.ingest;

import dev.touchline.store.Folder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Stores batches while reading goes on. Two may be written at once, which bounds memory, and they
 * are committed in their order. None is committed after one has failed.
 */
final class Commits {
  private final Folder folder;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
  private CompletableFuture<?> lastButOne = last;

  Commits(Folder folder) {
    this.folder = folder;
  }

  void start(Batch batch) {
    await(lastButOne);
    lastButOne = last;
    last =
        CompletableFuture.supplyAsync(() -> batch.stage(folder), task -> new Thread(task).start())
            .thenAcceptBoth(last, (change, earlier) -> change.ifPresent(folder::commit));
  }

  /** Until all that was started is committed. */
  void await() {
    await(last);
  }

  private static void await(CompletableFuture<?> commit) {
    try {
      commit.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
