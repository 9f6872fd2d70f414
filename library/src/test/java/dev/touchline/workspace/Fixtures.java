package dev.touchline.workspace;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.store.NewFeed;
import dev.touchline.store.Snapshot;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.Format;
import dev.touchline.vendor.Survey;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** Short simulated matches, and deliveries that hand them over. */
public final class Fixtures {
  private Fixtures() {}

  /** A match with both feeds. Each id has its own week; the seed decides the play. */
  public static Match match(int id, long seed, String home, String away) {
    return match(id, id, seed, home, away);
  }

  public static Match match(int id, int week, long seed, String home, String away) {
    Match played =
        Simulator.play(
                MatchPlan.of(team(home), team(away), seed).withFrameRate(2).withHalfSeconds(90))
            .match();
    MatchSheet sheet = played.sheet();
    return new Match(
        new MatchSheet(
            new MatchId(sheet.id().vendor(), Integer.toString(id)),
            Instant.parse("2025-01-04T15:00:00Z").plus(Duration.ofDays(7L * week)),
            sheet.competition(),
            sheet.home(),
            sheet.away(),
            sheet.score(),
            sheet.pitch(),
            sheet.periods(),
            sheet.incidents(),
            true,
            true,
            MatchDetails.NONE),
        played.tracking(),
        played.actions(),
        played.notes());
  }

  public static Snapshot snapshot(Workspace workspace) {
    return workspace.snapshot();
  }

  private static TeamPlan team(String name) {
    return TeamPlan.of(name.length(), name, Tactics.of(PlantedShape.FOUR_THREE_THREE));
  }

  public static Match tracking(int id, long seed) {
    return NewFeed.split(match(id, seed, "Northfield", "Eastmere")).get(0);
  }

  public static Match events(int id, long seed) {
    return NewFeed.split(match(id, seed, "Northfield", "Eastmere")).get(1);
  }

  public static ImportSummary deliver(Path workspace, Delivery... deliveries) {
    return Importer.run(
        workspace, new Survey(List.of(deliveries), List.of(), List.of()), Progress.SILENT);
  }

  public static Delivery delivery(Path file, Consumer<Consumer<Match>> reader) {
    return delivery(file, Format.FIRST_VERSION, reader);
  }

  public static Delivery delivery(Path file, int version, Consumer<Consumer<Match>> reader) {
    return new Delivery() {
      @Override
      public int readerVersion() {
        return version;
      }

      @Override
      public String name() {
        return file.toString();
      }

      @Override
      public List<Path> files() {
        return List.of(file);
      }

      @Override
      public void read(Consumer<Match> matches, Consumer<RefusedException> refusals) {
        reader.accept(matches);
      }
    };
  }

  public static Delivery delivery(Path file, Match... matches) {
    return delivery(file, sink -> List.of(matches).forEach(sink));
  }
}
