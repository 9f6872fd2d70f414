package dev.touchline.analysis;

import dev.touchline.event.Action;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.space.Defence;
import dev.touchline.space.HeldShape;
import dev.touchline.space.Velocity;
import dev.touchline.space.Zone;
import dev.touchline.space.control.Concession;
import dev.touchline.space.control.WeakZones;
import dev.touchline.space.disruption.Disruption;
import dev.touchline.space.disruption.Episode;
import dev.touchline.space.disruption.TeamDisruption;
import dev.touchline.tracking.Tracking;
import dev.touchline.value.Calibration;
import dev.touchline.value.Shot;
import java.util.List;

/**
 * Where defending shapes are weak and when they break. Summaries cover every team in the matches
 * given, and pass over matches without tracking.
 */
public final class WeaknessAnalysis {
  private final Baseline baseline;
  private final FormationAnalysis formations;
  private final Remembered<UnderAttack> underAttack;

  record UnderAttack(List<Concession> concessions, List<Episode> episodes) {}

  WeaknessAnalysis(Baseline baseline) {
    this.baseline = baseline;
    formations = baseline.formations();
    underAttack = new Remembered<>(this::kept);
  }

  /** For each team and defending shape, against the other teams of the whole baseline. */
  public List<WeakZones> weakZones(List<MatchSheet> matches) {
    List<Concession> everybody = concessions(baseline.matches());
    return WeakZones.of(concessions(matches), everybody, this::threatOf);
  }

  public List<TeamDisruption> disruption(List<MatchSheet> matches) {
    List<MatchSheet> tracked = MatchSheet.withTracking(matches);
    return Sides.byTeam(
        tracked,
        underAttack.of(tracked),
        (team, played) ->
            TeamDisruption.of(team, played.stream().map(WeaknessAnalysis::ownEpisodes).toList()));
  }

  /** The moments of one match when a side was furthest from its shape, the worst first. */
  List<Episode.Peak> worstMoments(MatchSheet match, Side side) {
    return disruption(List.of(match)).stream()
        .filter(team -> team.team().equals(match.team(side).id()))
        .flatMap(team -> team.worst().stream())
        .map(TeamDisruption.Lapse::peak)
        .toList();
  }

  /** A side's disruption through a match, a frame a second while it defends in open play. */
  public List<Disruption> disruptionByFrame(MatchSheet match, Side side) {
    List<HeldShape> held =
        HeldShape.in(formations.summaries(List.of(match), ShapeSource.TRACKING).get(0));
    return Defence.sampled(baseline.tracking(match), Episode.SAMPLE_SECONDS).stream()
        .filter(defence -> defence.side() == side)
        .flatMap(defence -> Disruption.during(defence, held).stream())
        .toList();
  }

  private static TeamDisruption.InMatch ownEpisodes(Sides.Played<UnderAttack> played) {
    return new TeamDisruption.InMatch(
        played.match(),
        played.result().episodes.stream().filter(one -> one.side() == played.side()).toList());
  }

  List<Concession> concessions(List<MatchSheet> matches) {
    return underAttack.of(MatchSheet.withTracking(matches)).stream()
        .flatMap(match -> match.concessions.stream())
        .toList();
  }

  /** Zones are as the defenders see them, and threat as the attackers do. */
  private double threatOf(Zone zone) {
    Point centre = zone.centre();
    return baseline
        .model(ValueModels.POSSESSION)
        .threatAt(-centre.x(), -centre.y(), Pitch.STANDARD);
  }

  private List<UnderAttack> kept(List<MatchSheet> matches) {
    formations.summaries(
        matches, ShapeSource.TRACKING); // In one pass, rather than once for each match.
    return baseline.keptFromActions(
        formations
            .fromSpells("shapes_under_attack", 3, UnderAttack.class)
            .given(baseline.values().models()),
        matches,
        this::measure);
  }

  private UnderAttack measure(MatchSheet match, List<Action> actions) {
    Tracking tracking = baseline.tracking(match);
    List<HeldShape> held =
        HeldShape.in(formations.summaries(List.of(match), ShapeSource.TRACKING).get(0));
    List<Shot> shots = baseline.values().shots(match, actions, Calibration.NONE);
    return new UnderAttack(
        Concession.of(
            match,
            Defence.sampled(tracking, Concession.SAMPLE_SECONDS),
            held,
            Velocity.measurableIn(tracking)),
        Defence.sampled(tracking, Episode.SAMPLE_SECONDS).stream()
            .flatMap(defence -> Episode.of(defence, held, shots, match.pitch()).stream())
            .toList());
  }
}
