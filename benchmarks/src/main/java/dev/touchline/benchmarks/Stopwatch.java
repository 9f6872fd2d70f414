package dev.touchline.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times commands on one scratch workspace, and prints the rows of the table. */
record Stopwatch(Path launcher, Path workspace) {
  static final String HEADING =
      "| Work | Touchline | Peak memory | Peer | Times as fast |\n|---|---:|---:|---:|---:|";

  /** Runs a command on the workspace as it stands. */
  Timing run(Object... arguments) throws IOException, InterruptedException {
    return Timing.of(command(arguments), Redirect.DISCARD);
  }

  /** Times a command that has been run before. */
  Timing again(Object... arguments) throws Exception {
    run(arguments);
    return Timing.medianOf(() -> run(arguments));
  }

  List<String> command(Object... arguments) {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    command.addAll(List.of("-w", workspace.toString()));
    return command;
  }

  /** Runs a command on a new workspace. */
  Timing fresh(Object... arguments) throws IOException, InterruptedException {
    if (Files.exists(workspace)) {
      try (Stream<Path> files = Files.walk(workspace)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    return run(arguments);
  }

  Timing kernel(String name) throws RunnerException {
    var options =
        new OptionsBuilder()
            .include(Kernels.class.getName() + "." + name)
            .jvmArgsAppend("-D" + Kernels.SEASON_PROPERTY + "=" + workspace)
            .verbosity(VerboseMode.SILENT)
            .shouldFailOnError(true);
    return new Timing(new Runner(options.build()).runSingle().getPrimaryResult().getScore(), 0);
  }

  static void print(String work, Timing ours) {
    print(work, ours, Double.NaN);
  }

  static void print(String work, Timing ours, double peerSeconds) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %s | %s |%n",
        work,
        duration(ours.seconds()),
        ours.megabytes() > 0 ? Math.round(ours.megabytes()) + " MB" : "",
        Double.isNaN(peerSeconds) ? "" : duration(peerSeconds),
        Double.isNaN(peerSeconds)
            ? ""
            : String.format(Locale.ROOT, "%.1f", peerSeconds / ours.seconds()));
  }

  private static String duration(double seconds) {
    if (seconds >= 0.1) {
      return String.format(Locale.ROOT, "%.2f s", seconds);
    }
    return seconds >= 1e-4
        ? String.format(Locale.ROOT, "%.2f ms", seconds * 1e3)
        : String.format(Locale.ROOT, "%.2f us", seconds * 1e6);
  }
}
