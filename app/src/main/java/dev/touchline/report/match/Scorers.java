package dev.touchline.report.match;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;

import dev.touchline.drawing.Width;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Part;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side's goals, as a result is printed. */
record Scorers(Side side, String team, List<String> goals) implements Part {
  static Scorers of(MatchSubject match, Side side) {
    List<String> goals = new ArrayList<>();
    for (Incident goal : match.sheet().incidents()) {
      if (goal.isGoalFor(side)) {
        String scorer = nameOf(match, goal.kind(), goal.side(), goal.player());
        goals.add((scorer.isEmpty() ? "" : scorer + "\u00a0") + goal.at().minuteLabel());
      }
    }
    for (MatchDetails.Untimed goal : match.sheet().details().untimed()) {
      if (goal.kind() == (goal.side() == side ? Incident.Kind.GOAL : Incident.Kind.OWN_GOAL)) {
        goals.add(nameOf(match, goal.kind(), goal.side(), goal.player()) + " (time not given)");
      }
    }
    return new Scorers(side, match.name(side), goals);
  }

  private static String nameOf(
      MatchSubject match, Incident.Kind kind, Side side, @Nullable PlayerId player) {
    String name = player == null ? "" : match.squad(side).shortName(player);
    return kind == Incident.Kind.OWN_GOAL ? (name + " (own goal)").strip() : name;
  }

  @Override
  public Width width() {
    return Width.HALF;
  }

  @Override
  public DomContent html(Links links) {
    return div(p(team).withClass("claim"), p(String.join(", ", goals)))
        .withClass("scorers " + Words.slug(side));
  }
}
