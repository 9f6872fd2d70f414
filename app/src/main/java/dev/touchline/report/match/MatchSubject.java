package dev.touchline.report.match;

import dev.touchline.analysis.Study;
import dev.touchline.event.Action;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.space.chance.Routes;
import dev.touchline.value.Shot;
import java.util.List;

/** The match that a page is about. */
record MatchSubject(Study study, MatchSheet sheet, List<Action> actions) {
  static final List<Side> SIDES = List.of(Side.values());

  /** As the analyses take it. */
  List<MatchSheet> alone() {
    return List.of(sheet);
  }

  TeamId team(Side side) {
    return sheet.team(side).id();
  }

  String name(Side side) {
    return sheet.team(side).name();
  }

  SquadLabels squad(Side side) {
    return new SquadLabels(team(side), alone());
  }

  List<Action> actions(Side side) {
    return actions.stream().filter(action -> action.side() == side).toList();
  }

  Routes routes(Side side) {
    return Routes.of(
        actions(side),
        shots().stream().filter(shot -> shot.action().side() == side).toList(),
        sheet.pitch());
  }

  List<Shot> shots() {
    return study.values().shots(sheet, actions, study.values().calibrationAtTheTime(sheet));
  }

  MatchFormations formations() {
    return study.formations().summary(sheet);
  }
}
