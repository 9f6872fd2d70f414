package dev.touchline.web;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.workspace.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A few short simulated matches, in which one team has a name that could pass for markup. */
public final class SmallLeague {
  public static final String AWKWARD = "<b>Łódź & Co</b>";
  public static final int HALF_SECONDS = 900;

  /** When the awkward team goes from a 4-4-2 to a 5-3-2. */
  public static final Moment CHANGE = new Moment(2, 300);

  private static final double FRAME_RATE = 2;

  private SmallLeague() {}

  /** Match 1 and every odd one is at home to Eastmere, and the even ones are away to Southwick. */
  public static Match match(int number) {
    TeamPlan awkward =
        TeamPlan.of(1, AWKWARD, Tactics.of(PlantedShape.FOUR_FOUR_TWO))
            .resting(number == 1 ? Set.of() : Set.of(number, number + 2))
            .changing(CHANGE, TeamPlan.When.ALWAYS, Tactics.of(PlantedShape.FIVE_THREE_TWO));
    Tactics others = Tactics.of(PlantedShape.FOUR_THREE_THREE);
    boolean atHome = number % 2 == 1;
    return Simulator.play(
            new MatchPlan(
                number,
                Instant.parse("2025-08-16T15:00:00Z").plus(Duration.ofDays(14L * number)),
                atHome ? awkward : TeamPlan.of(3, "Southwick", others),
                atHome ? TeamPlan.of(2, "Eastmere", others) : awkward,
                FRAME_RATE,
                HALF_SECONDS,
                number))
        .match();
  }

  public static Match inSeason(int number, String season) {
    Match match = match(number);
    MatchSheet sheet = match.sheet();
    return new Match(
        sheet.withDetails(new MatchDetails(season, "", null, null, true, List.of(), false, false)),
        match.tracking(),
        match.actions(),
        match.notes());
  }

  static void store(Path workspace, int... numbers) {
    Importer.store(workspace, IntStream.of(numbers).mapToObj(SmallLeague::match).toList());
  }

  static WebApp serve(Path workspace, List<Exception> faults) {
    return WebApp.start(Workspace.open(workspace, (job, done, total) -> {}), 0, faults::add);
  }
}
