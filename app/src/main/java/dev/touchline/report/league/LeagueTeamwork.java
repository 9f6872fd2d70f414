package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.report.common.Rankings;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Section;
import dev.touchline.teamwork.PairValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The best pairs of all teams. */
final class LeagueTeamwork {
  private LeagueTeamwork() {}

  static Section section(Study study) {
    List<PairValue> pairs =
        TeamByTeam.rows(study, study.teamwork()::pairs, pair -> pair.team().id()).stream()
            .sorted(Comparator.comparingDouble(pair -> -pair.goalsAdded()))
            .toList();
    List<Figure> figures = new ArrayList<>();
    if (pairs.stream().anyMatch(PairValue::established)) {
      figures.add(Rankings.ACROSS_TEAMS.pairs(pairs));
    }
    // Chemistry is learnt from all that is known, so it says nothing of a part of the season.
    if (!figures.isEmpty() && !study.scope().differsByTeam() && study.scope().from() == null) {
      Rankings.ACROSS_TEAMS.chemistry(study.teamwork().chemistry(study)).ifPresent(figures::add);
    }
    return Section.of(
        "Teamwork",
        "Totals favour regulars in teams that keep the ball, and leave out defending.",
        figures);
  }
}
