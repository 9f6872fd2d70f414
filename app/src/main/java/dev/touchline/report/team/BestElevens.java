package dev.touchline.report.team;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.formation.shape.Phase;
import dev.touchline.lineup.Advice;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.PositionStrength;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.shape.ShapeEleven;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.report.common.Elevens;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Part;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;

/** The team's best side, its cover, and its best side in the shape that tracking measured. */
final class BestElevens {
  private BestElevens() {}

  static List<Part> of(TeamSubject subject) {
    List<Part> parts = new ArrayList<>();
    try {
      if (subject.study().lineups().canPick(subject.team())) {
        Selector selector = subject.study().lineups().selector(Brief.of(subject.team()));
        SquadLabels squad = subject.squad();
        parts.add(best(selector, squad));
        parts.add(positions(selector.standings(), squad));
        if (subject.matches().stream().anyMatch(MatchSheet::hasTracking)) {
          parts.addAll(inTheirShape(subject, selector, squad));
        }
      }
    } catch (RefusedException noSide) {
      parts.add(new Notice(List.of(String.valueOf(noSide.getMessage()))));
    }
    return parts;
  }

  private static Figure best(Selector selector, SquadLabels squad) {
    Advice advice = selector.advice();
    return new Figure(
        "best-eleven",
        "The best eleven",
        advice.verdict() + " Heavier lines join the pairs that create more.",
        Elevens.linked(advice.best().picks(), squad, selector.pairValues()::between));
  }

  private static List<Part> inTheirShape(
      TeamSubject subject, Selector selector, SquadLabels squad) {
    Study study = subject.study();
    ShapeEleven eleven =
        study.shapeLineups().pick(Brief.of(subject.team()), Phase.IN, subject.matches());
    Table seats =
        Table.of(eleven.seats())
            .column("Player", seat -> squad.name(seat.pick().player().id()))
            .column("Role", seat -> Words.capitalised(seat.pick().position()))
            .number("Minutes there with the ball", 0, ShapeEleven.Seat::minutesInRole)
            .build();
    return List.of(
        new Figure(
            "best-eleven-in-shape",
            "The best eleven for their " + eleven.shape().formation(),
            "Their measured shape with the ball, each player in a role that they have really filled.",
            Elevens.onShape(eleven.picks(), squad, selector.pairValues()::between)),
        new Listing("seats", "Its roles", "", Width.HALF, seats)
            .linking("Player", eleven.picks().stream().map(pick -> pick.player().id()).toList()));
  }

  private static Listing positions(List<PositionStrength> standings, SquadLabels squad) {
    Table table =
        Table.of(standings)
            .column("Player", one -> squad.name(one.pick().player().id()))
            .column("Position", one -> Words.capitalised(one.pick().position()))
            .column(
                "Cover",
                one ->
                    one.without()
                        .map(
                            side ->
                                Words.list(
                                    side.in().stream().map(in -> squad.name(in.id())).toList()))
                        .orElse("No cover"))
            .number(
                "Goals lost", 2, one -> one.without().map(side -> -side.gain()).orElse(Double.NaN))
            .number("Threat, %", 0, one -> 100 * one.againstTypical())
            .build();
    return new Listing(
            "cover",
            "Its positions, the weakest first",
            "Threat is what the player creates with the other ten, against typical players in the same places.",
            Width.HALF,
            table)
        .linking("Player", standings.stream().map(one -> one.pick().player().id()).toList());
  }
}
