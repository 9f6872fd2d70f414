package dev.touchline.spark;

import dev.touchline.analysis.FormationLearning;
import dev.touchline.analysis.Studies;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Driver;
import dev.touchline.match.RefusedException;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The job that {@code spark-submit} runs. */
@Command(
    name = "touchline-spark",
    description = "Import vendor files and measure their matches, into an ordinary workspace.")
public final class SparkMain implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Files or folders, all on one file system.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-w", "--workspace"},
      paramLabel = "DIR",
      required = true,
      description = "A folder that the driver and every executor can reach.")
  private String workspace = "";

  @Option(names = "--learn", description = "Learn formation templates, and use them.")
  private boolean learn;

  @Option(names = "--replace", description = "Let a feed with less play replace the stored one.")
  private boolean replace;

  private final PrintWriter err;

  private SparkMain(PrintWriter err) {
    this.err = err;
  }

  public static void main(String[] arguments) {
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    int status =
        new CommandLine(new SparkMain(err))
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  if (!(failure instanceof RefusedException || failure instanceof IOException)) {
                    throw failure;
                  }
                  err.println(failure.getMessage());
                  return 1;
                })
            .execute(arguments);
    // On YARN, calling exit at all marks the job as failed.
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  public Integer call() throws IOException {
    try (JavaSparkContext spark =
            new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "Touchline"));
        Scratch scratch = Scratch.create()) {
      Configuration hadoop = spark.hadoopConfiguration();
      FileSystem files = new Path(inputs.get(0)).getFileSystem(hadoop);
      List<java.nio.file.Path> paths = namesOn(files, hadoop);
      Path folder = new Path(workspace).getFileSystem(hadoop).makeQualified(new Path(workspace));
      Tasks tasks =
          new Tasks(folder.toString(), files.getUri(), new SerializableConfiguration(hadoop));
      Driver driver =
          folder.toUri().getScheme().equals("file")
              ? Driver.onDisk(HadoopStorage.nameOf(folder))
              : Driver.of(tasks.folder(), scratch.folder());

      ClusterJob job = new ClusterJob(spark, tasks, driver);
      ImportSummary summary =
          job.importFiles(new HadoopStorage(files, scratch.folder()), paths, replace);
      if (learn) {
        job.run(Step.OBSERVE);
        train(driver.workspace());
      }
      job.run(Step.MEASURE);
      summary.describe().forEach(err::println);
      return summary.foundMatches() ? 0 : 1;
    }
  }

  private List<java.nio.file.Path> namesOn(FileSystem files, Configuration hadoop)
      throws IOException {
    List<java.nio.file.Path> names = new ArrayList<>();
    for (String input : inputs) {
      Path path = new Path(input);
      if (!path.getFileSystem(hadoop).getUri().equals(files.getUri())) {
        throw new RefusedException(
            input + " is not on " + files.getUri() + ". Give it a job of its own.");
      }
      names.add(HadoopStorage.nameOf(files.makeQualified(path)));
    }
    return names;
  }

  private void train(Workspace measured) {
    try {
      int templates =
          new FormationLearning(measured)
              .train(new Studies(measured).of(Scope.ALL))
              .templates()
              .size();
      err.println("Learnt " + templates + " templates.");
    } catch (RefusedException tooFew) {
      err.println("No templates were learnt: " + tooFew.getMessage());
    }
  }
}
