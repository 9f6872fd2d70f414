package dev.touchline.report.match;

import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.Width;
import dev.touchline.match.Side;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.value.Credit;
import dev.touchline.value.MatchValues;
import dev.touchline.value.ValuePart;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What each player added in one match, in goals. */
final class MatchPlayers {
  /** Goals. A smaller total is not worth explaining. */
  private static final double WORTH_A_REASON = 0.05;

  private MatchPlayers() {}

  static Section section(MatchSubject match) {
    List<Part> parts = new ArrayList<>();
    for (MatchValues values : match.study().values().values(match.alone())) {
      List<Bars.Bar> home = bars(match, Side.HOME, values);
      List<Bars.Bar> away = bars(match, Side.AWAY, values);
      parts.add(figure(match, Side.HOME, home, away));
      parts.add(figure(match, Side.AWAY, away, home));
    }
    return new Section(
        "Player values",
        "Goals added in this match, with the part that added or cost most. One match says what happened, not how good a player is.",
        parts);
  }

  private static Figure figure(
      MatchSubject match, Side side, List<Bars.Bar> own, List<Bars.Bar> others) {
    Drawing chart = Bars.beside(others, own, Colour.of(side), Width.HALF);
    return new Figure("values-" + Words.slug(side), match.name(side), "", chart);
  }

  private static List<Bars.Bar> bars(MatchSubject match, Side side, MatchValues values) {
    double worth = match.study().values().playerModel().worth();

    SquadLabels squad = match.squad(side);
    List<Bars.Bar> bars = new ArrayList<>();
    for (MatchValues.PlayerCredit player : values.team(side).players()) {
      Credit credit = match.calibration().of(player);
      double total = credit.inGoals(worth);
      ValuePart most =
          Collections.max(
              ValuePart.ALL,
              Comparator.comparingDouble(part -> Math.signum(total) * credit.inGoals(part, worth)));
      String note = Math.abs(total) < WORTH_A_REASON ? "" : most.label();
      bars.add(
          new Bars.Bar(squad.shortName(player.player()), note, total, Words.signed(total, 2))
              .about(player.player()));
    }
    bars.sort(Comparator.comparingDouble(Bars.Bar::value).reversed());
    return bars;
  }
}
