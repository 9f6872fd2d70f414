package dev.touchline.analysis;

import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.space.Defence;
import dev.touchline.space.Scene;
import dev.touchline.space.disruption.Episode;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import dev.touchline.workspace.Kept;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The few frames of a match that its page shows, kept so that the page reads no tracking. */
public final class SceneAnalysis {

  private static final double SAMPLE_SECONDS = 10;
  private static final int FEWEST_DEFENDERS = 5;
  private static final int WORST_MOMENTS = 2;
  private static final List<Double> BLOCK_RANKS = List.of(0.125, 0.375, 0.625, 0.875);

  /** Worst moments closer than this are the same spell of trouble. */
  private static final double APART_SECONDS = 60;

  private final Baseline baseline;
  private final WeaknessAnalysis weakness;
  private final Remembered<MatchScenes> scenes;

  /** A moment when a side was far from its shape, and everybody's place then. */
  public record WorstMoment(Episode.Peak peak, Scene scene) {}

  /**
   * One side's defending in one match.
   *
   * @param block settled defending, from the highest ball to the deepest
   */
  public record SideScenes(Side side, List<Scene> block, List<WorstMoment> worst) {}

  record MatchScenes(List<SideScenes> sides) {}

  SceneAnalysis(Baseline baseline) {
    this.baseline = baseline;
    weakness = baseline.weakness();
    scenes = new Remembered<>(this::kept);
  }

  /** The home side and then the away side of each match that has tracking. */
  public List<SideScenes> of(List<MatchSheet> matches) {
    return scenes.of(MatchSheet.withTracking(matches)).stream()
        .flatMap(match -> match.sides.stream())
        .toList();
  }

  /** The tracked matches whose frames have not been gone through for a page yet. */
  List<MatchSheet> unseen(List<MatchSheet> matches) {
    List<MatchSheet> tracked = MatchSheet.withTracking(matches);
    return baseline.lacking(kind(), tracked);
  }

  private List<MatchScenes> kept(List<MatchSheet> matches) {
    weakness.disruption(matches); // In one pass, rather than once for each match.
    return baseline.kept(kind(), matches, this::choose);
  }

  /** A worst moment holds the expected goals of the shots that followed. */
  private Kept<MatchScenes> kind() {
    return baseline
        .formations()
        .fromSpells("scenes", 1, MatchScenes.class)
        .given(baseline.values().models());
  }

  private MatchScenes choose(MatchSheet match) {
    Tracking tracking = baseline.tracking(match);
    List<Defence> defences = Defence.sampled(tracking, SAMPLE_SECONDS);
    return new MatchScenes(
        Stream.of(Side.values())
            .map(side -> new SideScenes(side, block(defences, side), worst(match, tracking, side)))
            .toList());
  }

  /** The middle frame of each quarter of the frames, ranked by how far the ball is from goal. */
  private static List<Scene> block(List<Defence> defences, Side side) {
    List<Scene> ranked =
        defences.stream()
            .filter(defence -> defence.side() == side)
            .flatMap(defence -> defence.settledScenes().stream())
            .filter(scene -> scene.outfieldDefenders().size() >= FEWEST_DEFENDERS)
            .sorted(Comparator.comparingDouble(scene -> -scene.ball().x()))
            .toList();
    return ranked.size() < BLOCK_RANKS.size()
        ? List.of()
        : BLOCK_RANKS.stream().map(rank -> ranked.get((int) (rank * ranked.size()))).toList();
  }

  private List<WorstMoment> worst(MatchSheet match, Tracking tracking, Side side) {

    List<WorstMoment> chosen = new ArrayList<>();
    for (Episode.Peak peak : weakness.worstMoments(match, side)) {
      Moment at = peak.at();
      Interval near =
          new Interval(at.period(), at.seconds() - APART_SECONDS, at.seconds() + APART_SECONDS);
      if (chosen.size() < WORST_MOMENTS
          && chosen.stream().noneMatch(other -> near.contains(other.peak.at()))) {
        TrackedPeriod period = tracking.period(at.period()).orElseThrow();
        chosen.add(
            new WorstMoment(peak, Scene.of(period, period.clock().nearest(at.seconds()), side)));
      }
    }
    return chosen;
  }
}
