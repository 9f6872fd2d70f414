package dev.touchline.cli;

import dev.touchline.analysis.Studies;
import dev.touchline.feed.Match;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.SecondVendor;
import dev.touchline.simulation.Simulator;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import dev.touchline.workspace.Parallel;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;

@Command(
    name = "demo",
    description = "Simulate a small league as vendor files, then analyze them with --learn.",
    footer = {"", "Example:", "  touchline demo -w demo"})
final class DemoCommand extends Subcommand {
  /** Everybody meets once, at the lowest frame rate that gives velocities. */
  private static final League LEAGUE = new League(5, 2, MatchPlan.FULL_HALF_SECONDS, 1);

  /** Seconds by which the events' clock may be ahead of the tracking's. */
  private static final double LARGEST_CLOCK_OFFSET = 8;

  @Override
  public Integer call() throws IOException {
    Workspace workspace = Workspace.openOrCreate(workspaceFolder(), progress());
    refuseRealWork(workspace);
    Path files = workspaceFolder().resolve("demo-files");
    List<MatchPlan> fixtures = LEAGUE.fixtures();
    err().println("Simulating " + fixtures.size() + " matches as vendor files in " + files);
    Parallel.map(fixtures, plan -> deliver(plan, files), "Simulating", progress());
    int status = AnalyzeCommand.analyze(this, List.of(files), false, true);
    new DemoLeftovers(workspaceFolder()).mark();
    return status;
  }

  /** The demo adds matches and replaces the library and the report, so it keeps to its own. */
  private void refuseRealWork(Workspace workspace) {
    List<MatchSheet> matches = workspace.matches();
    boolean holdsRealWork =
        matches.isEmpty()
            ? new Studies(workspace).of(Scope.ALL).formations().library().learnt()
            : !matches.stream().allMatch(MatchSheet::simulated);
    if (holdsRealWork) {
      throw new RefusedException(
          "The workspace "
              + workspaceFolder()
              + " holds real matches or a library of your own, so it was left alone."
              + " Give the demo a new one, as in: touchline demo -w demo");
    }
  }

  /** Writes the tracking as one vendor would deliver it, and the events as another would. */
  private static MatchSheet deliver(MatchPlan plan, Path files) {
    Match match = Simulator.play(plan).match();
    SplittableRandom random = new SplittableRandom(plan.seed());
    SecondVendor collector =
        new SecondVendor(
            random.nextDouble(LARGEST_CLOCK_OFFSET), random.nextDouble(LARGEST_CLOCK_OFFSET));
    SkillCornerWriter.write(match, files.resolve("skillcorner"));
    try {
      StatsBombWriter.write(collector.eventsOf(match), files.resolve("statsbomb"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return match.sheet();
  }
}
