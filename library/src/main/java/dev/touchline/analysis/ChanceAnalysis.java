package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.space.chance.Attacks;
import dev.touchline.space.chance.ChangeEffect;
import dev.touchline.space.chance.Matchup;
import dev.touchline.tracking.Possession;
import dev.touchline.value.Calibration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Chances in open play by shape, from the matches that have events. Others are passed over. */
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

  /** Sum them up with {@code ShapeChances.of} or {@code PairingChances.of}. */
  public List<Matchup> matchups(List<MatchSheet> matches) {
    List<MatchSheet> played = MatchSheet.withEvents(matches);
    List<Met> found = met.of(played);
    List<Matchup> matchups = new ArrayList<>();
    for (int index = 0; index < played.size(); index++) {
      double factor = baseline.values().calibration(played.get(index)).factor();
      found.get(index).matchups.forEach(matchup -> matchups.add(matchup.calibrated(factor)));
    }
    return matchups;
  }

  /** The play before and after each change of shape, the home side's first. */
  public List<ChangeEffect> effects(MatchSheet match) {
    return effects(List.of(match));
  }

  public List<ChangeEffect> effects(List<MatchSheet> matches) {
    formations.summaries(matches); // In one pass, rather than once for each match.
    List<MatchSheet> changed =
        MatchSheet.withEvents(matches).stream()
            .filter(match -> !formations.summary(match).changes().isEmpty())
            .toList();
    Map<MatchId, List<Action>> actions = baseline.actions(changed);
    List<ChangeEffect> effects = new ArrayList<>();
    for (MatchSheet match : changed) {
      Attacks.Play play =
          playOf(
              match, requireNonNull(actions.get(match.id())), baseline.values().calibration(match));
      effects.addAll(ChangeEffect.in(formations.summary(match), match.periods(), play));
    }
    return effects;
  }

  private List<Met> kept(List<MatchSheet> matches) {
    formations.summaries(matches); // In one pass, rather than once for each match.
    return baseline.keptFromActions(
        formations.fromSpells("matchups", 3, Met.class).given(baseline.values().models()),
        matches,
        (match, actions) ->
            new Met(
                Matchup.of(formations.summary(match), playOf(match, actions, Calibration.NONE))));
  }

  private Attacks.Play playOf(MatchSheet match, List<Action> actions, Calibration calibration) {
    List<Possession> tracked =
        formations.summary(match).isTracked() ? baseline.tracking(match).possessions() : List.of();
    return Attacks.Play.open(
        tracked, actions, baseline.values().shots(match, actions, calibration), match.pitch());
  }

  /** Keeps each match's result ahead of need. */
  void count(List<MatchSheet> matches) {
    met.of(MatchSheet.withEvents(matches));
  }
}
