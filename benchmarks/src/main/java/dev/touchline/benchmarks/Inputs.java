package dev.touchline.benchmarks;

import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Files to time. Each set is made once, and stays in the scratch folder for the next run. */
record Inputs(Path scratch) {
  static final int MATCHES = 12;
  private static final int OBSERVATIONS_PER_MATCH = 40;

  interface Maker {
    void fill(Path folder) throws IOException, InterruptedException;
  }

  /** Real TRACAB minutes, repeated to full size. */
  Path tracab(Path reference) throws IOException, InterruptedException {
    return cached(
        once(
            "tracab",
            folder ->
                Timing.of(
                    Peers.python(reference.resolve("full_match.py"), folder, MATCHES),
                    Redirect.DISCARD)));
  }

  /** The same twelve files of frames, linked under as many match ids and days as are wanted. */
  Path season(Path reference, int matches) throws IOException, InterruptedException {
    Path twelve = tracab(reference);
    return once(
        "season-" + matches,
        folder -> {
          for (int match = 1; match <= matches; match++) {
            int source = match % MATCHES + 1;
            Files.createLink(
                folder.resolve(match + "_raw.dat"), twelve.resolve(source + "_raw.dat"));
            Files.writeString(
                folder.resolve(match + "_meta.xml"),
                Files.readString(twelve.resolve(source + "_meta.xml"))
                    .replace("match iId=\"" + source, "match iId=\"" + match)
                    .replaceFirst(
                        "2024-01-\\d\\d", LocalDate.of(2024, 1, 1).plusDays(match).toString()));
          }
        });
  }

  Path simulated(TrackingFormat format) throws IOException, InterruptedException {
    List<MatchPlan> fixtures =
        new League(MATCHES / 3, format.frameRate(), MatchPlan.FULL_HALF_SECONDS, 1).fixtures();
    return once(
        format.name(),
        folder ->
            fixtures.parallelStream()
                .forEach(plan -> format.writer().accept(Simulator.play(plan).match(), folder)));
  }

  Path observations(int count) throws IOException, InterruptedException {
    String name = "observations.csv";
    return once("observations-" + count, folder -> writeObservations(folder.resolve(name), count))
        .resolve(name);
  }

  private static void writeObservations(Path file, int count) throws IOException {
    try (PrintWriter out = new PrintWriter(file.toFile(), StandardCharsets.UTF_8)) {
      out.println(
          "observation_id,match_id,team_id,phase,period,start_s,end_s,player_id,x,y,var_x,cov_xy,var_y");
      List<Shape> shapes = Samples.shapes(count);
      for (int id = 0; id < count; id++) {
        for (int player = 0; player < Shape.FULL_SIDE; player++) {
          Spot spot = shapes.get(id).spot(player);
          out.printf(
              Locale.ROOT,
              "%d,%d,1,out,1,0,120,%d,%.4f,%.4f,%.4f,%.4f,%.4f%n",
              id,
              id / OBSERVATIONS_PER_MATCH,
              player,
              spot.x(),
              spot.y(),
              spot.spread().xx(),
              spot.spread().xy(),
              spot.spread().yy());
        }
      }
    }
  }

  /** Reads the files once, so that neither Touchline nor its peer waits for the disk. */
  static Path cached(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.copy(file, OutputStream.nullOutputStream());
      }
    }
    return folder;
  }

  Path once(String name, Maker maker) throws IOException, InterruptedException {
    Path folder = scratch.resolve(name);
    if (!Files.exists(folder)) {
      Path unfinished = Files.createTempDirectory(Files.createDirectories(scratch), name);
      maker.fill(unfinished);
      Files.move(unfinished, folder);
    }
    return folder;
  }
}
