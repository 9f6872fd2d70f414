package dev.touchline.benchmarks;

import static dev.touchline.benchmarks.Stopwatch.print;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every benchmark, in groups. A group whose input is not at hand is passed over. */
public final class Benchmarks {
  /** The formations paper's number of observations. */
  private static final int PAPER_SCALE = 3976;

  private final Stopwatch touchline;
  private final Inputs inputs;

  private interface Group {
    void run() throws Exception;
  }

  private Benchmarks(Path launcher, Path scratch) {
    touchline = new Stopwatch(launcher, scratch.resolve("workspace"));
    inputs = new Inputs(scratch);
  }

  /** Takes the launcher, a scratch folder, and the groups to run if not all. */
  public static void main(String[] arguments) throws Exception {
    Map<String, Group> groups =
        new Benchmarks(Path.of(arguments[0]), Files.createDirectories(Path.of(arguments[1])))
            .groups();
    List<String> chosen = List.of(arguments).subList(2, arguments.length);
    System.out.println(Stopwatch.HEADING);
    for (String name : chosen.isEmpty() ? groups.keySet() : chosen) {
      groups
          .getOrDefault(name, () -> System.err.println(name + " is not among " + groups.keySet()))
          .run();
    }
  }

  private Map<String, Group> groups() {
    Map<String, Group> groups = new LinkedHashMap<>();
    EventBenchmarks events = new EventBenchmarks(touchline, inputs);
    groups.put("demo", () -> print("`demo`", touchline.fresh("demo")));
    groups.put("kernels", this::kernels);
    groups.put("formats", this::formats);
    groups.put("train", this::train);
    groups.put("train-large", this::trainLarge);
    Peers.reference()
        .ifPresent(
            reference -> {
              groups.put("tracab", () -> tracab(reference));
              groups.put("england", () -> events.england(reference));
              groups.put("growth", () -> events.growth(reference));
              groups.put("season", () -> season(reference));
            });
    String statsBomb = System.getenv("TOUCHLINE_STATSBOMB");
    if (statsBomb != null) {
      groups.put("statsbomb", () -> events.statsBomb(Path.of(statsBomb)));
      groups.put("values", () -> events.values(Path.of(statsBomb)));
    }
    return groups;
  }

  private void kernels() throws Exception {
    print("Distance between two shapes, vector kernel", touchline.kernel("vectorDistance"));
    print("Distance between two shapes, general solver", touchline.kernel("generalDistance"));
    Path frames = Files.writeString(inputs.scratch().resolve("frames.csv"), Samples.framesCsv());
    print(
        "Pitch control, per frame",
        touchline.kernel("pitchControl"),
        Peers.pitchControl(frames) / Samples.FRAMES);
  }

  private void tracab(Path reference) throws Exception {
    Path files = inputs.tracab(reference);
    print(
        "TRACAB: `import` and `formations timeline`, per match",
        Timing.medianOf(
                () ->
                    touchline
                        .fresh("import", Inputs.cached(files))
                        .then(touchline.run("formations", "timeline")))
            .per(Inputs.MATCHES),
        Peers.seconds(
            "from kloppy import tracab",
            "tracab.load(one('*.xml'), one('*.dat'), coordinates='tracab', only_alive=False)",
            files));
  }

  private void formats() throws Exception {
    for (TrackingFormat format : TrackingFormat.ALL) {
      Path files = Inputs.cached(inputs.simulated(format));
      print(
          format.name() + ": `import`, per match",
          touchline.fresh("import", files).per(Inputs.MATCHES),
          Peers.seconds(format.kloppyImport(), format.kloppy(), files));
    }
  }

  private void train() throws Exception {
    double peer = Double.NaN;
    for (Path data : Peers.realData().stream().toList()) {
      peer =
          Peers.lastNumber(
              Peers.python(
                  data.resolveSibling("reference/formations.py"),
                  "time",
                  PAPER_SCALE,
                  data.resolve("skillcorner")));
    }
    print(
        "`formations train`, 3976 observations",
        Timing.medianOf(() -> training(PAPER_SCALE)),
        peer);
  }

  private void trainLarge() throws Exception {
    for (int count : List.of(20_000, 400_000)) {
      print("`formations train`, " + count + " observations", training(count));
    }
  }

  private Timing training(int observations) throws Exception {
    return touchline.fresh(
        "formations", "train", "--observations", inputs.observations(observations));
  }

  private void season(Path reference) throws Exception {
    for (int matches : List.of(1, 38, 380)) {
      print(
          "TRACAB: `analyze`, " + matches + " matches",
          touchline.fresh("analyze", inputs.season(reference, matches)));
    }
    print("TRACAB: `formations spells` of 380 matches", touchline.run("formations", "spells"));
    Browsing.measure(touchline, "TRACAB");
    Path next = inputs.season(reference, 381);
    print(
        "TRACAB: `import` of one more match",
        touchline.run("import", next.resolve("381_raw.dat"), next.resolve("381_meta.xml")));
    print(
        "TRACAB: `import` of that match alone",
        touchline.fresh("import", next.resolve("381_raw.dat"), next.resolve("381_meta.xml")));
  }
}
