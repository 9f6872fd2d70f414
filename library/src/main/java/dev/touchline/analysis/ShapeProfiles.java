package dev.touchline.analysis;

import dev.touchline.finding.MatchProfile;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.SideShapes;
import dev.touchline.history.Season;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.space.control.Concession;
import dev.touchline.space.disruption.TeamDisruption;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.TeamPressing;
import dev.touchline.workspace.Kept;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The measures that come from tracking or from declared formations. */
final class ShapeProfiles {
  private final Baseline baseline;
  private final Remembered<Measured> measured;
  private final Map<Season, Boolean> mostUseVelocities = new ConcurrentHashMap<>();

  /**
   * One match.
   *
   * @param still the measures that do not depend on how often frames were taken
   */
  record Measured(boolean usesVelocities, MatchProfile all, MatchProfile still) {}

  ShapeProfiles(Baseline baseline) {
    this.baseline = baseline;
    measured = new Remembered<>(this::kept);
  }

  /**
   * Pressure and control read lower from sparse frames than from continuous ones, so they count
   * only in the kind of match that its season has more of.
   */
  MatchProfile of(MatchSheet match) {
    if (!hasShapes(match)) {
      return MatchProfile.NONE;
    }
    boolean usual = mostUseVelocities.computeIfAbsent(Season.of(match), this::mostUseVelocities);
    Measured own = measured.of(match);
    return own.usesVelocities == usual ? own.all : own.still;
  }

  private boolean mostUseVelocities(Season season) {
    List<MatchSheet> matches =
        baseline.matches().stream()
            .filter(match -> Season.of(match).equals(season) && hasShapes(match))
            .toList();
    return 2 * measured.of(matches).stream().filter(Measured::usesVelocities).count()
        >= MatchSheet.withTracking(matches).size();
  }

  private static boolean hasShapes(MatchSheet match) {
    return match.hasTracking() || !match.home().formations().isEmpty();
  }

  private List<Measured> kept(List<MatchSheet> matches) {
    Kept<Measured> kind =
        baseline.formations().fromSpells("shape_measures", Measures.VERSION, Measured.class);
    // Each in one pass, rather than once for each match.
    List<MatchSheet> lacking = baseline.lacking(kind, matches);
    baseline.formations().summaries(lacking);
    baseline.space().pressing(lacking);
    baseline.weakness().disruption(lacking);
    return baseline.kept(kind, matches, this::measure);
  }

  private Measured measure(MatchSheet match) {
    SideShapes home = shapes(match, Side.HOME);
    SideShapes away = shapes(match, Side.AWAY);
    return new Measured(
        baseline.space().pressing(List.of(match)).stream().anyMatch(TeamPressing::usesVelocities),
        new MatchProfile(Measures.amounts(home), Measures.amounts(away)),
        new MatchProfile(
            Measures.amounts(home.withoutMotion()), Measures.amounts(away.withoutMotion())));
  }

  private SideShapes shapes(MatchSheet match, Side side) {
    List<MatchSheet> alone = List.of(match);
    TeamId team = match.team(side).id();
    return new SideShapes(
        match,
        side,
        baseline.formations().summary(match),
        own(baseline.space().pressing(alone), TeamPressing::team, team)
            .map(TeamPressing::pressing)
            .findFirst()
            .orElse(null),
        own(baseline.space().marking(alone), TeamMarking::team, team)
            .flatMap(one -> one.markers().stream())
            .toList(),
        own(baseline.weakness().concessions(alone), Concession::team, team).toList(),
        own(baseline.weakness().disruption(alone), TeamDisruption::team, team)
            .findFirst()
            .orElse(null));
  }

  private static <R> Stream<R> own(List<R> rows, Function<R, TeamId> teamOf, TeamId team) {
    return rows.stream().filter(row -> teamOf.apply(row).equals(team));
  }
}
