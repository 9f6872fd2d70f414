package dev.touchline.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.analysis.FormationLearning;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.feed.Match;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.results.Results;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.SecondVendor;
import dev.touchline.simulation.Simulator;
import dev.touchline.table.TableFormat;
import dev.touchline.vendor.VendorFiles;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Sql;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submits the shaded jar to executors in processes of their own, and compares with one machine. */
class ClusterIT {
  private static final List<String> TABLES =
      List.of(
          "periods",
          "players",
          "stints",
          "incidents",
          "actions",
          "clocks",
          "tracks",
          "ends",
          "keepers",
          "possessions",
          "formation_templates");

  @TempDir static Path folder;
  private static Workspace alone;

  @BeforeAll
  static void analyseOnOneMachine() throws IOException {
    Path input = folder.resolve("input");
    for (MatchPlan plan : new League(2, 1, 1200, 1).fixtures()) {
      Match match = Simulator.play(plan).match();
      SkillCornerWriter.write(match, input.resolve("tracking"));
      StatsBombWriter.write(new SecondVendor(2, 5).eventsOf(match), input.resolve("events"));
    }
    Match bad = Simulator.play(new League(3, 1, 300, 1).fixtures().get(8)).match();
    for (Path file : SkillCornerWriter.write(bad, input.resolve("tracking/cut"))) {
      if (file.toString().contains("extrapolated")) {
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 20_000));
      }
    }
    Importer.run(folder.resolve("alone"), VendorFiles.survey(List.of(input)), Progress.SILENT);
    alone = Workspace.open(folder.resolve("alone"), Progress.SILENT);
    new FormationLearning(alone).train(new Studies(alone).of(Scope.ALL));
  }

  @Test
  void survivesALostExecutorOnAFileSystemOtherThanTheDisk() throws Exception {
    Path log = folder.resolve("killed.log");
    Process job =
        submit(
            "local-cluster[2,1,1024]",
            "viewfs://test/data/input",
            "viewfs://test/data/cluster",
            log);
    Path staged = folder.resolve("cluster/tables");
    while (!Files.exists(staged) && job.isAlive()) {
      Thread.sleep(20);
    }
    job.children()
        .filter(process -> process.info().command().orElse("").endsWith("java"))
        .findFirst()
        .ifPresent(ProcessHandle::destroyForcibly);

    assertThat(outputOf(job, log)).contains("Lost executor", "12 new", "Refused:", "tracking/cut");
    assertSameAsAlone(folder.resolve("cluster"));
  }

  @Test
  void aRerunWritesNothingTwice() throws Exception {
    Path log = folder.resolve("rerun.log");
    Path workspace = folder.resolve("rerun");
    String input = folder.resolve("input").toString();
    outputOf(submit("local[2]", input, workspace.toString(), log), log);

    assertThat(outputOf(submit("local[2]", input, workspace.toString(), log), log))
        .contains("0 new, 0 replaced, 12 unchanged");
    assertSameAsAlone(workspace);
  }

  private static void assertSameAsAlone(Path workspace) throws IOException {
    String manifest = Files.readString(workspace.resolve("manifest.json"));
    Workspace cluster = Workspace.open(workspace, Progress.SILENT);
    assertThat(cluster.matches()).hasSize(6).isEqualTo(alone.matches());
    for (String table : TABLES) {
      String digest = "SELECT count(*), sum(hash(whole)) FROM " + table + " AS whole";
      assertThat(digestOf(cluster, digest)).as(table).isEqualTo(digestOf(alone, digest));
    }
    assertThat(results(cluster)).isEqualTo(results(alone));
    assertThat(workspace.resolve("manifest.json"))
        .as("the cluster left nothing to compute")
        .hasContent(manifest);
  }

  private static List<String> results(Workspace workspace) throws IOException {
    Study study = new Studies(workspace).of(Scope.ALL);
    List<String> tables = new ArrayList<>();
    for (String name :
        List.of(
            "formations timeline",
            "formations spells",
            "formations positions",
            "formations chances",
            "space pressing",
            "teamwork pairs",
            "values players",
            "teams profile",
            "teams set-pieces")) {
      StringWriter text = new StringWriter();
      TableFormat.CSV.write(Results.named(name).table(study), text);
      tables.add(text.toString());
    }
    return tables;
  }

  private static Process submit(String master, String input, String workspace, Path log)
      throws IOException {
    Path home = Path.of(System.getProperty("spark.home"));
    Files.writeString(home.resolve("RELEASE"), "");
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(
        List.of("-cp", home.resolve("jars") + "/*", "org.apache.spark.deploy.SparkSubmit"));
    for (String setting :
        List.of(
            "spark.ui.enabled=false",
            "spark.default.parallelism=2",
            "spark.driver.host=127.0.0.1",
            "spark.hadoop.fs.viewfs.mounttable.test.link./data=" + folder.toUri())) {
      command.addAll(List.of("--conf", setting));
    }
    command.addAll(
        List.of(
            "--master", master, System.getProperty("job.jar"), input, "-w", workspace, "--learn"));
    ProcessBuilder job =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    job.environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "SPARK_LOCAL_HOSTNAME",
                "localhost"));
    return job.start();
  }

  private static String outputOf(Process job, Path log) throws IOException, InterruptedException {
    boolean ended = job.waitFor(10, TimeUnit.MINUTES);
    job.descendants().forEach(ProcessHandle::destroyForcibly);
    job.destroyForcibly();
    String output = Files.readString(log);
    assertThat(ended && job.exitValue() == 0).as(output).isTrue();
    return output;
  }

  private static List<Object> digestOf(Workspace workspace, String query) {
    return Sql.query(workspace, Optional.empty(), Map.of(), query).columns().stream()
        .map(column -> column.cell(0))
        .toList();
  }
}
