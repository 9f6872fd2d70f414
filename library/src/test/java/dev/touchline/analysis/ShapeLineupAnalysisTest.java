package dev.touchline.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.formation.name.BuiltInShapes;
import dev.touchline.formation.shape.Phase;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.shape.ShapeEleven;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapeLineupAnalysisTest {
  private static final String TWO_AT_THE_BACK = "2-3-5";

  @Test
  void aMeasuredShapeCanBeAskedForThoughNoTeamSheetWouldListIt(@TempDir Path folder) {
    Tactics tactics = Tactics.of(PlantedShape.FOUR_THREE_THREE);
    MatchPlan plan =
        MatchPlan.of(TeamPlan.of(1, "Northfield", tactics), TeamPlan.of(2, "Eastmere", tactics), 1);
    Match match = Simulator.play(plan.withFrameRate(1).withHalfSeconds(900)).match();
    Tracking tracking =
        new Tracking(
            match.tracking().periods().stream().map(ShapeLineupAnalysisTest::reshaped).toList());
    Importer.store(folder, List.of(new Match(match.sheet(), tracking, match.actions(), List.of())));
    Workspace workspace = Workspace.open(folder, Progress.SILENT);
    Brief brief =
        Brief.of(match.sheet().home().id(), Objective.PAIRS, TWO_AT_THE_BACK, Set.of(), Set.of());

    ShapeEleven eleven =
        new Studies(workspace)
            .of(Scope.ALL)
            .shapeLineups()
            .pick(brief, Phase.IN, workspace.matches());

    assertThat(eleven.shape().formation()).isEqualTo(TWO_AT_THE_BACK);
    assertThat(eleven.seats()).hasSize(11);
  }

  /** The period with the home side's outfield players standing in the shape. */
  private static TrackedPeriod reshaped(TrackedPeriod period) {
    Iterator<Point> places =
        BuiltInShapes.BY_PHASE.stream()
            .filter(shape -> shape.formation().equals(TWO_AT_THE_BACK))
            .findFirst()
            .orElseThrow()
            .shape()
            .means()
            .iterator();
    Random random = new Random(period.number());
    List<TrackedPlayer> players = new ArrayList<>();
    for (TrackedPlayer player : period.players()) {
      boolean moved = player.side() == Side.HOME && !period.keepsGoal(player.id(), 0);
      players.add(
          moved
              ? new TrackedPlayer(player.id(), Side.HOME, around(places.next(), period, random))
              : player);
    }
    return new TrackedPeriod(
        period.number(),
        period.clock(),
        period.ball(),
        players,
        period.homeAttacks(),
        period.keepers(),
        period.possessions(),
        period.setPieces());
  }

  private static Track around(Point place, TrackedPeriod period, Random random) {
    int sign = period.homeAttacks().sign();
    Track.Builder track = new Track.Builder();
    for (int frame = 0; frame < period.clock().frames(); frame++) {
      track.set(
          frame,
          sign * place.x() + random.nextGaussian(),
          sign * place.y() + random.nextGaussian());
    }
    return track.build(period.clock().frames());
  }
}
