package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.analysis.TeamworkAnalysis;
import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.common.Rankings;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.teamwork.Metric;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.PairValue;
import java.util.ArrayList;
import java.util.List;

/** The best players and pairs of all teams, and the weights that rank them. */
final class LeagueTeamwork {
  private LeagueTeamwork() {}

  static Section section(Study study) {
    TeamworkAnalysis teamwork = study.teamwork();
    List<MatchSheet> matches = study.matches();
    List<PairValue> pairs = teamwork.pairs(matches);
    List<Part> parts = new ArrayList<>();
    if (!pairs.isEmpty()) {

      parts.add(Rankings.ACROSS_TEAMS.pairs(pairs));
      Rankings.ACROSS_TEAMS.chemistry(teamwork.chemistry(study)).ifPresent(parts::add);
      parts.add(weights(teamwork.weights(Metric.PASSES)));
    }
    return new Section(
        "Teamwork",
        "Goals add up over matches, so they favour regulars in teams that keep the ball. Chemistry allows for minutes played. Neither measures defending.",
        parts);
  }

  private static Figure weights(OutcomeWeights weights) {
    List<Bars.Bar> bars =
        List.of(
            bar("A goal", weights.goal()),
            bar("A shot on target", weights.onTarget()),
            bar("A shot off target", weights.offTarget()),
            bar("The loss of the ball", weights.loss()));
    return new Figure(
        "weights",
        "The paper's weight of a pass, by how its move ended",
        weights.equals(OutcomeWeights.DEFAULT)
            ? "The built-in weights: there are too few matches to learn from."
            : "Learnt from which teams won these matches.",
        Bars.draw(bars, Colour.TEAM, Width.HALF));
  }

  private static Bars.Bar bar(String ending, double weight) {
    return new Bars.Bar(ending, "", weight, Words.decimal(weight, 3));
  }
}
