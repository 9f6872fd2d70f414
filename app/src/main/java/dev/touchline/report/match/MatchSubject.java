package dev.touchline.report.match;

import dev.touchline.analysis.Study;
import dev.touchline.event.Action;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.value.ActionValue;
import dev.touchline.value.Calibration;
import dev.touchline.value.Shot;
import java.util.List;

/**
 * The match that a page is about. Nothing on the page may rest on a later match.
 *
 * @param calibration of goals, on the matches up to this one
 * @param values of its actions, in order
 * @param squads in the order of the sides
 */
record MatchSubject(
    Study study,
    MatchSheet sheet,
    MatchFormations formations,
    Calibration calibration,
    List<Action> actions,
    List<ActionValue> values,
    List<Shot> shots,
    List<SquadLabels> squads) {
  static final List<Side> SIDES = List.of(Side.values());

  static MatchSubject of(Study study, MatchSheet sheet, List<Action> actions) {
    List<SquadLabels> squads =
        SIDES.stream().map(side -> new SquadLabels(sheet.team(side).id(), List.of(sheet))).toList();
    MatchFormations formations = study.formations().summary(sheet);
    Calibration calibration =
        sheet.hasEvents() ? study.values().calibrationAtTheTime(sheet) : Calibration.NONE;
    if (actions.isEmpty()) {
      return new MatchSubject(
          study, sheet, formations, calibration, actions, List.of(), List.of(), squads);
    }
    return new MatchSubject(
        study,
        sheet,
        formations,
        calibration,
        actions,
        study.values().actions(sheet, actions, calibration),
        study.values().shots(sheet, actions, calibration),
        squads);
  }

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
    return squads.get(SIDES.indexOf(side));
  }

  List<Action> actions(Side side) {
    return actions.stream().filter(action -> action.side() == side).toList();
  }

  List<Shot> shots(Side side) {
    return shots.stream().filter(shot -> shot.action().side() == side).toList();
  }

  double expectedGoals(Side side) {
    return shots(side).stream().mapToDouble(Shot::xg).sum();
  }
}
