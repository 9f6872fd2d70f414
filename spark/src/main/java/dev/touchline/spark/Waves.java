package dev.touchline.spark;

import dev.touchline.ingest.Consignment;
import dev.touchline.ingest.Driver;
import dev.touchline.numeric.Batches;
import java.io.IOException;
import java.io.Serializable;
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
    Consignment run(List<T> items) throws IOException;
  }

  <T> void run(String description, List<T> items, Task<T> task) {
    int tasksPerWave = spark.defaultParallelism() * TASKS_PER_CORE;
    int perTask = Math.min(MOST_PER_TASK, (items.size() + tasksPerWave - 1) / tasksPerWave);
    spark.setJobDescription(description);
    for (List<List<T>> wave : Batches.of(Batches.of(items, perTask), tasksPerWave)) {
      driver.commit(spark.parallelize(wave, wave.size()).map(share -> task.run(share)).collect());
    }
  }
}
