package dev.touchline.analysis;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.space.Defence;
import dev.touchline.space.Velocity;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.space.marking.Mark;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.Pressing;
import dev.touchline.space.pressing.TeamPressing;
import dev.touchline.tracking.Tracking;
import dev.touchline.workspace.Kept;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Pitch control, pressing and marking. Summaries have a row for every team in the matches given,
 * and pass over matches without tracking.
 */
public final class SpaceAnalysis {
  private final Baseline baseline;
  private final Remembered<Defending> defending;

  SpaceAnalysis(Baseline baseline) {
    this.baseline = baseline;
    defending =
        new Remembered<>(
            matches ->
                baseline.kept(
                    new Kept<>("pressing_and_marking", 1, Defending.class),
                    matches,
                    this::measure));
  }

  record SideDefending(Pressing pressing, List<Mark> marks) {}

  /** The home side's first. */
  record Defending(boolean usesVelocities, List<SideDefending> sides) {}

  /** At the frame nearest to a moment. */
  public ControlSurface control(MatchSheet match, Moment moment) {
    if (!match.hasTracking()) {
      throw new RefusedException("Match " + match.id() + " has no tracking. Import it first.");
    }
    return ControlSurface.at(baseline.tracking(match), match.pitch(), moment);
  }

  /** A team with both sparse and continuous frames has a row for each, the larger first. */
  public List<TeamPressing> pressing(List<MatchSheet> matches) {
    return byTeam(matches, SpaceAnalysis::byKindOfFrames).stream().flatMap(List::stream).toList();
  }

  private static List<TeamPressing> byKindOfFrames(
      TeamId team, List<Sides.Played<Defending>> played) {
    return Stream.of(true, false)
        .map(
            velocities ->
                TeamPressing.of(
                    team,
                    velocities,
                    played.stream()
                        .filter(one -> one.result().usesVelocities == velocities)
                        .map(one -> own(one).pressing)
                        .toList()))
        .filter(kind -> kind.matches() > 0)
        .sorted(Comparator.comparingInt(TeamPressing::matches).reversed())
        .toList();
  }

  public List<TeamMarking> marking(List<MatchSheet> matches) {
    return byTeam(
        matches,
        (team, played) ->
            TeamMarking.of(team, played.stream().flatMap(one -> own(one).marks.stream()).toList()));
  }

  private static SideDefending own(Sides.Played<Defending> played) {
    return played.result().sides.get(played.side() == Side.HOME ? 0 : 1);
  }

  private <T> List<T> byTeam(
      List<MatchSheet> matches, BiFunction<TeamId, List<Sides.Played<Defending>>, T> summary) {
    List<MatchSheet> tracked = MatchSheet.withTracking(matches);
    return Sides.byTeam(tracked, defending.of(tracked), summary);
  }

  private Defending measure(MatchSheet match) {
    Tracking tracking = baseline.tracking(match);
    List<Defence> forPressing = Defence.sampled(tracking, Pressing.SAMPLE_SECONDS);
    List<Defence> forMarking = Defence.sampled(tracking, Mark.SAMPLE_SECONDS);
    Function<Side, SideDefending> measured =
        side ->
            new SideDefending(
                Pressing.of(side, forPressing, match.pitch()), Mark.of(side, forMarking));
    return new Defending(
        Velocity.measurableIn(tracking), Stream.of(Side.values()).map(measured).toList());
  }
}
