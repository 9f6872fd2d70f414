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
import dev.touchline.value.Calibration;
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
      for (Side side : MatchSubject.SIDES) {
        Drawing chart =
            Bars.beside(
                bars(match, side.opponent(), values),
                bars(match, side, values),
                Colour.of(side),
                Width.HALF);
        parts.add(new Figure("values-" + Words.slug(side), match.name(side), "", chart));
      }
    }
    return new Section(
        "Player values",
        "Goals added in this match, with the part that added or cost most. One match says what happened, not how good a player is.",
        parts);
  }

  private static List<Bars.Bar> bars(MatchSubject match, Side side, MatchValues values) {
    double worth = match.study().values().playerModel().worth();
    Calibration calibration = match.study().values().calibrationAtTheTime(match.sheet());
    SquadLabels squad = match.squad(side);
    List<Bars.Bar> bars = new ArrayList<>();
    for (MatchValues.PlayerCredit player : values.team(side).players()) {
      Credit credit = calibration.of(player);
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
