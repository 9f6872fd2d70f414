package dev.touchline.ingest;

import dev.touchline.workspace.WorkspaceException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Runs the steps that numbered jobs hand in as if the jobs had run one after another. A job that is
 * ahead leaves a few steps for others to run, and waits only when it has more.
 */
final class InOrder {
  /** Each waiting step may hold a match in memory. */
  private static final int MOST_WAITING = 4;

  private final Map<Integer, List<Runnable>> waiting = new HashMap<>();
  private final Set<Integer> ended = new HashSet<>();
  private int current;
  private boolean abandoned;

  synchronized void run(int job, Runnable step) {
    while (job != current
        && !abandoned
        && waiting.values().stream().mapToInt(List::size).sum() >= MOST_WAITING) {
      try {
        wait();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new WorkspaceException("The import was interrupted.", e);
      }
    }
    if (abandoned) {
      return;
    }
    if (job == current) {
      step.run();
    } else {
      waiting.computeIfAbsent(job, any -> new ArrayList<>()).add(step);
    }
  }

  synchronized void end(int job) {
    ended.add(job);
    while (!abandoned && ended.remove(current)) {
      current++;
      Objects.requireNonNullElse(waiting.remove(current), List.<Runnable>of())
          .forEach(Runnable::run);
    }
    notifyAll();
  }

  /** After a failure, so that no job waits for a turn that will not come. */
  synchronized void abandon() {
    abandoned = true;
    notifyAll();
  }
}
