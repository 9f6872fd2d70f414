package dev.touchline.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * What a whole process took, start-up included.
 *
 * @param megabytes its peak resident memory, where Linux reports it
 */
record Timing(double seconds, double megabytes) {
  static Timing of(List<String> command, Redirect output) throws IOException, InterruptedException {
    Path errors = Files.createTempFile("touchline", ".log");
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectOutput(output).redirectError(errors.toFile()).start();
    double megabytes = 0;
    while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
      megabytes = Math.max(megabytes, peakMegabytes(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    String complaint = Files.readString(errors);
    Files.delete(errors);
    if (process.exitValue() != 0) {
      throw new IOException(command + " failed: " + complaint);
    }
    return new Timing(seconds, megabytes);
  }

  private static double peakMegabytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
          .sum();
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }

  /** The middle one of three runs, since single runs on a shared machine vary by a quarter. */
  static Timing medianOf(Callable<Timing> run) throws Exception {
    return Stream.of(run.call(), run.call(), run.call())
        .sorted(Comparator.comparingDouble(Timing::seconds))
        .toList()
        .get(1);
  }

  Timing then(Timing next) {
    return new Timing(seconds + next.seconds, Math.max(megabytes, next.megabytes));
  }

  Timing per(int units) {
    return new Timing(seconds / units, megabytes);
  }
}
