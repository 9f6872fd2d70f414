package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.report.common.Rankings;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Section;
import dev.touchline.teamwork.PairValue;
import java.util.ArrayList;
import java.util.List;

/** The best pairs of all teams. */
final class LeagueTeamwork {
  private LeagueTeamwork() {}

  static Section section(Study study) {
    List<PairValue> pairs = study.teamwork().pairs(study.matches());
    List<Figure> figures = new ArrayList<>();
    if (pairs.stream().anyMatch(PairValue::established)) {
      figures.add(Rankings.ACROSS_TEAMS.pairs(pairs));
      Rankings.ACROSS_TEAMS.chemistry(study.teamwork().chemistry(study)).ifPresent(figures::add);
    }
    return Section.of(
        "Teamwork",
        "Goals add up over matches, so they favour regulars in teams that keep the ball. Chemistry allows for minutes played. Neither measures defending.",
        figures);
  }
}
