package dev.touchline.spark;

import dev.touchline.ingest.Consignment;
import dev.touchline.ingest.Driver;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

/** Spreads work over the cluster in waves, committing each, so a job that stops keeps most. */
record Waves(JavaSparkContext spark, Driver driver) {
  /** A task takes a minute or less, which is what a lost executor costs. */
  private static final int MOST_PER_TASK = 100;

  /** Several tasks a core even out slow ones. */
  private static final int TASKS_PER_CORE = 4;

  /** The work of one task. */
  interface Task<T> extends Serializable {
    Consignment run(List<T> items, int firstIndex) throws IOException;
  }

  private record Share<T>(List<T> items, int firstIndex) implements Serializable {}

  <T> void run(String description, List<T> items, Task<T> task) {
    int tasksPerWave = spark.defaultParallelism() * TASKS_PER_CORE;
    int perTask = Math.min(MOST_PER_TASK, (items.size() + tasksPerWave - 1) / tasksPerWave);
    List<Share<T>> shares = new ArrayList<>();
    for (int first = 0; first < items.size(); first += perTask) {
      shares.add(
          new Share<>(
              List.copyOf(items.subList(first, Math.min(items.size(), first + perTask))), first));
    }
    spark.setJobDescription(description);
    for (int first = 0; first < shares.size(); first += tasksPerWave) {
      List<Share<T>> wave = shares.subList(first, Math.min(shares.size(), first + tasksPerWave));
      driver.commit(
          spark
              .parallelize(wave, wave.size())
              .map(share -> task.run(share.items, share.firstIndex))
              .collect());
    }
  }
}
