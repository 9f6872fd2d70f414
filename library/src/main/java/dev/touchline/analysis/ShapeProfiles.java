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
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The measures that come from tracking or from declared formations. */
final class ShapeProfiles {
  private final Baseline baseline;
  private final Remembered<Measured> measured;

  /**
   * One match.
   *
   * @param still the measures that do not depend on how often frames were taken
   */
  record Measured(boolean usesVelocities, MatchProfile all, MatchProfile still) {
    static final Measured NONE = new Measured(false, MatchProfile.NONE, MatchProfile.NONE);
  }

  ShapeProfiles(Baseline baseline) {
    this.baseline = baseline;
    measured = new Remembered<>(this::kept);
  }

  /** One for each match, in order. */
  List<Measured> of(List<MatchSheet> matches) {
    Iterator<Measured> found =
        measured.of(matches.stream().filter(ShapeProfiles::hasShapes).toList()).iterator();
    List<Measured> all = new ArrayList<>();
    matches.forEach(match -> all.add(hasShapes(match) ? found.next() : Measured.NONE));
    return all;
  }

  /**
   * Those of some matches whose kind of frames, sparse or continuous, fewer of their season's known
   * matches have. Pressure and control read lower from sparse frames, so one kind alone may count.
   */
  List<MatchSheet> withUnusualFrames(List<MatchSheet> matches, Predicate<MatchSheet> known) {
    List<MatchSheet> unusual = new ArrayList<>();
    Season.split(MatchSheet.withTracking(matches))
        .forEach(
            (season, tracked) -> {
              boolean usual = mostUseVelocities(season, known);
              tracked.stream()
                  .filter(match -> measured.of(match).usesVelocities != usual)
                  .forEach(unusual::add);
            });
    return unusual;
  }

  private boolean mostUseVelocities(Season season, Predicate<MatchSheet> known) {
    List<MatchSheet> tracked =
        baseline.matches().stream()
            .filter(match -> match.hasTracking() && match.details().finished())
            .filter(match -> Season.of(match).equals(season) && known.test(match))
            .toList();
    return 2 * measured.of(tracked).stream().filter(Measured::usesVelocities).count()
        >= tracked.size();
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
