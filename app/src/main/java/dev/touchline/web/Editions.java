package dev.touchline.web;

import dev.touchline.workspace.Workspace;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Follows a workspace through imports, and warms each new edition in the background. A request
 * keeps the edition that it started with.
 */
final class Editions implements AutoCloseable {
  private final ExecutorService warming = Executors.newSingleThreadExecutor();
  private final Consumer<Exception> faults;
  private Edition latest;

  Editions(Workspace workspace, Consumer<Exception> faults) {
    this.faults = faults;
    latest = new Edition(workspace);
  }

  synchronized Edition current() {
    Workspace workspace = latest.workspace();
    if (!workspace.isCurrent()) {
      latest = new Edition(Workspace.open(workspace.folder(), workspace.progress()));
      startWarming();
    }
    return latest;
  }

  synchronized void startWarming() {
    Edition edition = latest;
    warming.execute(() -> warm(edition));
  }

  private void warm(Edition edition) {
    try {
      if (isWanted(edition)) {
        edition.warmUp().stream().takeWhile(step -> isWanted(edition)).forEach(Runnable::run);
      }
    } catch (RuntimeException e) {
      faults.accept(e);
    }
  }

  private boolean isWanted(Edition edition) {
    return !warming.isShutdown() && edition.workspace().isCurrent();
  }

  /** Waits for the step in hand, which may be storing results. */
  @Override
  public void close() {
    warming.shutdown();
    try {
      warming.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
