package dev.touchline.cli;

import dev.touchline.feed.Match;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.SecondVendor;
import dev.touchline.simulation.Simulator;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import dev.touchline.vendor.tracab.TracabWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the everyday commands once on tiny simulated matches. The launcher has the JVM archive the
 * classes that this loads, so that every later command starts sooner.
 */
public final class Rehearsal {
  private static final List<String> COMMANDS =
      List.of(
          "matches",
          "formations timeline --format csv",
          "formations timeline --format json",
          "formations spells",
          "formations spells --team 1",
          "teamwork players",
          "teamwork pairs",
          "values players",
          "teams findings",
          "lineup pick --team 1",
          "recruit fit --team 1",
          "backtest lineups --method pairs");

  private static final PrintWriter UNSEEN = new PrintWriter(Writer.nullWriter());

  private Rehearsal() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] arguments) throws IOException {
    Path files = Path.of(arguments[0], "files");
    MatchPlan plan = new League(1, 1, 240, 1).fixtures().get(0);
    Match match = Simulator.play(plan).match();
    TracabWriter.write(match, files);
    StatsBombWriter.write(new SecondVendor(0, 0).eventsOf(match), files);

    String workspace = Path.of(arguments[0], "workspace").toString();
    Main.run(UNSEEN, UNSEEN, "--help");
    run(workspace, "import", files.toString());
    COMMANDS.forEach(command -> run(workspace, command.split(" ")));
    run(workspace, "report", "opponent", "1", "-o", Path.of(arguments[0], "report.pdf").toString());
  }

  private static void run(String workspace, String... command) {

    Main.run(
        UNSEEN,
        UNSEEN,
        Stream.concat(Stream.of(command), Stream.of("-w", workspace)).toArray(String[]::new));
  }
}
