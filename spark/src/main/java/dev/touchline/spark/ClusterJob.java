package dev.touchline.spark;

import dev.touchline.ingest.Driver;
import dev.touchline.vendor.Survey;
import dev.touchline.workspace.ImportSummary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;

/** The steps of a job, as the driver sees them. */
final class ClusterJob {
  private final Tasks tasks;
  private final Driver driver;
  private final Waves waves;

  ClusterJob(JavaSparkContext spark, Tasks tasks, Driver driver) {
    this.tasks = tasks;
    this.driver = driver;
    this.waves = new Waves(spark, driver);
  }

  ImportSummary importFiles(HadoopStorage storage, List<Path> paths, boolean replace)
      throws IOException {
    Survey survey = storage.survey(paths);
    List<Tasks.Order> orders =
        driver.unread(survey, replace, storage).stream().map(Tasks.Order::of).toList();
    Tasks sent = tasks;
    waves.run("Import", orders, share -> sent.read(share, replace));
    ImportSummary summary = driver.finishImport(survey, replace, storage);
    waves.run("Join feeds", driver.joinable(), ids -> sent.link(ids));
    return summary;
  }

  void run(Step step) {
    List<Integer> places = IntStream.range(0, driver.workspace().matches().size()).boxed().toList();
    Tasks sent = tasks;
    waves.run(step.name(), places, share -> sent.compute(step, share));
  }
}
