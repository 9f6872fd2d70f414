package dev.touchline.benchmarks;

import static dev.touchline.benchmarks.Stopwatch.print;

import dev.touchline.Touchline;
import dev.touchline.history.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a club with events alone waits for: on a tournament, a season and ten seasons. */
record EventBenchmarks(Stopwatch touchline, Inputs inputs) {
  private static final int KLOPPY_MATCHES = 50;
  private static final int SOCCERACTION_MATCHES = 40;

  /** The Women's Super League of 2020/21 in StatsBomb's open data, and the matches of a round. */
  private static final int LEAGUE = 37;

  private static final int SEASON = 90;
  private static final int ROUND = 6;

  private static final List<String> ABOUT_ONE_TEAM =
      List.of(
          "teamwork pairs --team Arsenal",
          "values players --team Arsenal",
          "teams findings --team Arsenal",
          "lineup pick --team Arsenal",
          "forecast --home Arsenal --away Chelsea");

  void statsBomb(Path data) throws Exception {
    double peer =
        Peers.seconds(
            "from kloppy import statsbomb; files = sorted(glob.glob(sys.argv[1] + '/events/*.json'))",
            "for file in files[::len(files) // %1$s][:%1$s]: statsbomb.load(file, file.replace('/events/', '/lineups/'), coordinates='statsbomb')"
                .formatted(KLOPPY_MATCHES),
            Inputs.cached(data));
    print(
        "StatsBomb: `import` of " + matchesIn(data) + " matches, per match",
        Timing.medianOf(() -> touchline.fresh("import", Inputs.cached(data))).per(matchesIn(data)),
        peer / KLOPPY_MATCHES);
  }

  void values(Path data) throws Exception {
    EventInputs seasons = new EventInputs(inputs);
    Path season = seasons.statsBombSeason(data, LEAGUE, SEASON, 0, false);
    double peer = Double.NaN;
    for (Path reference : Peers.reference().stream().toList()) {
      peer =
          Peers.lastNumber(
              Peers.python(
                  reference.resolve("socceraction_peer.py"),
                  season,
                  LEAGUE,
                  SEASON,
                  SOCCERACTION_MATCHES));
    }
    print(
        "StatsBomb: a season from files to `values players`, per match",
        Timing.medianOf(
                () ->
                    touchline
                        .fresh("import", Inputs.cached(season))
                        .then(touchline.run("values", "players")))
            .per(matchesIn(season)),
        peer);
    print(
        "StatsBomb: `analyze`, a season but its last round",
        touchline.fresh("analyze", seasons.statsBombSeason(data, LEAGUE, SEASON, ROUND, false)));
    print(
        "StatsBomb: `analyze`, that round added",
        touchline.run("analyze", seasons.statsBombSeason(data, LEAGUE, SEASON, ROUND, true)));
  }

  void england(Path reference) throws Exception {
    Path files = reference.resolveSibling("data/wyscout/england");
    print(
        "England: `import` and `backtest lineups --method pairs`",
        Timing.medianOf(
            () ->
                touchline
                    .fresh("import", files)
                    .then(touchline.run("backtest", "lineups", "--method", "pairs"))),
        Peers.seconds(
            "import pathlib; sys.path.insert(0, sys.argv[1]); import teamwork",
            "teamwork.backtest(pathlib.Path(sys.argv[1]).parent / 'data/wyscout/england')",
            reference));
    Path squads =
        Files.writeString(
            inputs.scratch().resolve("squads.json"),
            Samples.squadsJson(Touchline.open(touchline.workspace())));
    print(
        "England: one best eleven by pairs, warm",
        touchline.kernel("bestEleven"),
        Peers.bestEleven(reference, squads));
    print("`--help`", touchline.run("--help"));
    print("England: `analyze`, from files to report", touchline.fresh("analyze", files));
    print(
        "England: `report opponent` as PDF",
        touchline.run(
            "report", "opponent", "Arsenal", "-o", inputs.scratch().resolve("opponent.pdf")));
    Browsing.measure(touchline, "England");
    touchline.run("import", files.resolveSibling("france"));
    print(
        "England and France: `recruit fit`",
        touchline.again("recruit", "fit", "--team", "Arsenal"));
    print(
        "England and France: `recruit similar`",
        touchline.again("recruit", "similar", "--player", "Ramsey"));
    print(
        "World Cup: `analyze`, from files to report",
        touchline.fresh("analyze", files.resolveSibling("world_cup")));
    Browsing.measure(touchline, "World Cup");
    print("World Cup: Java, from `open` to one team's findings, warm", inJava("Croatia"));
  }

  /**
   * Each question is asked once before it is timed, so that the per-match results are kept. From
   * two seasons on, the baseline holds the season before.
   */
  void growth(Path reference) throws Exception {
    for (int count : List.of(1, 2, 10)) {
      String size = count + (count == 1 ? " season: " : " seasons: ");
      print(
          size + "`import`",
          touchline.fresh(
              "import",
              Inputs.cached(
                  new EventInputs(inputs)
                      .repeated(reference.resolveSibling("data/wyscout/england"), count))));
      for (String question : ABOUT_ONE_TEAM) {
        print(size + "`" + question + "`", touchline.again((Object[]) question.split(" ")));
      }
      print(size + "Java, from `open` to one team's findings, warm", inJava("Arsenal"));
      Browsing.measure(touchline, size.replace(": ", ""));
    }
  }

  private Timing inJava(String team) {
    double least = Double.POSITIVE_INFINITY;
    for (int run = 0; run < 5; run++) {
      long start = System.nanoTime();
      Touchline.open(touchline.workspace()).table("teams findings", Scope.ALL.withTeam(team));
      least = Math.min(least, (System.nanoTime() - start) / 1e9);
    }
    return new Timing(least, 0);
  }

  private static int matchesIn(Path data) throws IOException {
    try (Stream<Path> files = Files.list(data.resolve("events"))) {
      return (int) files.count();
    }
  }
}
