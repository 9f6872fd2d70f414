package dev.touchline.analysis;

import dev.touchline.event.Action;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.space.chance.Routes;
import dev.touchline.value.Calibration;
import dev.touchline.workspace.Kept;
import java.util.List;
import java.util.function.UnaryOperator;

/** The ways to goal that teams take and allow, from events alone. */
public final class RouteAnalysis {
  private final Remembered<MatchRoutes> routes;

  /** One team's totals over some matches. */
  public record TeamRoutes(TeamId team, int matches, Routes made, Routes conceded) {}

  record MatchRoutes(Routes home, Routes away) {}

  RouteAnalysis(Baseline baseline) {
    routes =
        new Remembered<>(
            matches ->
                baseline.keptFromActions(
                    new Kept<>("routes", 1, MatchRoutes.class).given(baseline.values().models()),
                    matches,
                    (match, actions) ->
                        new MatchRoutes(
                            measure(baseline, match, actions, Side.HOME),
                            measure(baseline, match, actions, Side.AWAY))));
  }

  /** A row for every team in those of the matches that have events. */
  public List<TeamRoutes> byTeam(List<MatchSheet> matches) {
    List<MatchSheet> covered = MatchSheet.withEvents(matches);
    return Sides.byTeam(
        covered,
        routes.of(covered),
        (team, played) ->
            new TeamRoutes(
                team, played.size(), total(played, side -> side), total(played, Side::opponent)));
  }

  private static Routes measure(
      Baseline baseline, MatchSheet match, List<Action> actions, Side side) {
    return Routes.of(
        actions.stream().filter(action -> action.side() == side).toList(),
        baseline.values().shots(match, actions, Calibration.NONE).stream()
            .filter(shot -> shot.action().side() == side)
            .toList(),
        match.pitch());
  }

  private static Routes total(List<Sides.Played<MatchRoutes>> played, UnaryOperator<Side> whose) {
    return played.stream()
        .map(one -> whose.apply(one.side()) == Side.HOME ? one.result().home : one.result().away)
        .reduce(Routes.NONE, Routes::plus);
  }
}
