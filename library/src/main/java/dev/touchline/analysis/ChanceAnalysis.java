package dev.touchline.analysis;

import dev.touchline.event.Action;
import dev.touchline.match.MatchSheet;
import dev.touchline.space.HeldShape;
import dev.touchline.space.chance.Attacks;
import dev.touchline.space.chance.ChangeEffect;
import dev.touchline.space.chance.Matchup;
import dev.touchline.value.Calibration;
import dev.touchline.workspace.Kept;
import dev.touchline.workspace.Parallel;
import java.util.List;

/**
 * Chances by shape, from the matches that have both tracking and events. Others are passed over.
 */
public final class ChanceAnalysis {
  private final Baseline baseline;
  private final FormationAnalysis formations;
  private final Remembered<Met> met;

  record Met(List<Matchup> matchups) {}

  ChanceAnalysis(Baseline baseline) {
    this.baseline = baseline;
    formations = baseline.formations();
    met = new Remembered<>(this::kept);
  }

  public static boolean hasBothFeeds(MatchSheet match) {
    return match.hasTracking() && match.hasEvents();
  }

  /** Sum them up with {@code ShapeChances.of} or {@code PairingChances.of}. */
  public List<Matchup> matchups(List<MatchSheet> matches) {
    return met.of(matches.stream().filter(ChanceAnalysis::hasBothFeeds).toList()).stream()
        .flatMap(match -> match.matchups.stream())
        .toList();
  }

  /** The play before and after each change of shape, the home side's first. Reads the frames. */
  public List<ChangeEffect> effects(MatchSheet match) {
    if (!hasBothFeeds(match) || formations.summary(match).changes().isEmpty()) {
      return List.of();
    }
    return ChangeEffect.in(
        formations.summary(match), match.periods(), playOf(match, baseline.actions(match)));
  }

  /** As for one match, in parallel. */
  public List<ChangeEffect> effects(List<MatchSheet> matches) {
    formations.summaries(matches);
    return Parallel.map(
            matches, this::effects, "Comparing play around changes", baseline.progress())
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private List<Met> kept(List<MatchSheet> matches) {
    formations.summaries(matches); // In one pass, rather than once for each match.
    return baseline.keptFromActions(
        new Kept<>("matchups", 2, Met.class).given(baseline.values().models()),
        matches,
        this::measure);
  }

  private Met measure(MatchSheet match, List<Action> actions) {
    return new Met(
        Matchup.of(match, HeldShape.in(formations.summary(match)), playOf(match, actions)));
  }

  private Attacks.Play playOf(MatchSheet match, List<Action> actions) {
    return new Attacks.Play(
        baseline.tracking(match).possessions(),
        actions,
        baseline.values().shots(match, actions, Calibration.NONE));
  }
}
