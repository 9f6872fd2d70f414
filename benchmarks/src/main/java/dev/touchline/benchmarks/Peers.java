package dev.touchline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Other tools, run in the Python that {@code TOUCHLINE_PYTHON} names. Only their work is timed, not
 * their start-up. One that is not installed gives NaN.
 */
final class Peers {
  private static final String PYTHON = System.getenv().getOrDefault("TOUCHLINE_PYTHON", "python3");

  private static final String TIMED =
      """
      import glob, sys, time
      def one(pattern): return sorted(glob.glob(sys.argv[1] + '/' + pattern))[0]
      %s
      start = time.perf_counter()
      %s
      print(time.perf_counter() - start)
      """;

  private Peers() {}

  /** The Python implementations of both papers, which lie beside the real data. */
  static Optional<Path> reference() {
    return realData().map(data -> data.resolveSibling("reference"));
  }

  static Optional<Path> realData() {
    return Optional.ofNullable(System.getenv("TOUCHLINE_DATA")).map(Path::of);
  }

  static List<String> python(Object... arguments) {
    List<String> command = new ArrayList<>(List.of(PYTHON, "-B"));
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    return command;
  }

  /** Seconds for a statement, in which {@code one(pattern)} is the folder's first such file. */
  static double seconds(String setUp, String work, Path folder) throws InterruptedException {
    return lastNumber(python("-c", TIMED.formatted(setUp, work), folder));
  }

  /** The number that begins the last line printed. */
  static double lastNumber(List<String> command) throws InterruptedException {
    try {
      Process process = new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
      List<String> lines = process.inputReader(UTF_8).lines().toList();
      return process.waitFor() == 0
          ? Double.parseDouble(lines.get(lines.size() - 1).replaceFirst(" .*", ""))
          : Double.NaN;
    } catch (IOException noPython) {
      return Double.NaN;
    }
  }

  /** The median of HiGHS on squads like those of {@link Kernels}. */
  static double bestEleven(Path reference, Path squads) throws InterruptedException {
    return lastNumber(
        python(
            "-c",
            """
            import collections, json, statistics, sys, time
            sys.path.insert(0, sys.argv[1])
            from teamwork import best_eleven
            times = []
            for roles, pairs in json.load(open(sys.argv[2])):
                values = collections.Counter({(a, b): value for a, b, value in pairs})
                start = time.perf_counter()
                best_eleven(values, dict(enumerate(roles)))
                times.append(time.perf_counter() - start)
            print(statistics.median(times))
            """,
            reference,
            squads));
  }

  /** LaurieOnTracking on a table of frames in its own layout, per frame. */
  static double pitchControl(Path frames) throws InterruptedException {
    return seconds(
        """
        import pandas, Metrica_PitchControl as laurie
        table = pandas.read_csv(sys.argv[1])
        events = table.assign(**{'Start Frame': table.index, 'Team': 'Home'})
        home, away = table.filter(like='Home_'), table.filter(like='Away_')
        """,
        "for row in table.index: laurie.generate_pitch_control_for_event("
            + "row, events, home, away, laurie.default_model_params(), ('0', '0'), (105, 68))",
        frames);
  }
}
