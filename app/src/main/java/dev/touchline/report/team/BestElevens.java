package dev.touchline.report.team;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.formation.shape.Phase;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.PositionStrength;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.shape.ShapeEleven;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.report.common.Elevens;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Part;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;

/** The sides whose teamwork is worth most: in any shape, and in the one that the team plays. */
final class BestElevens {
  private BestElevens() {}

  static List<Part> of(TeamSubject subject) {
    List<Part> parts = new ArrayList<>();
    try {
      if (subject.study().lineups().canPick(subject.team())) {
        Selector selector = subject.study().lineups().selector(Brief.of(subject.team()));
        Lineup best = selector.best();
        parts.add(inAnyShape(subject, selector, best));
        parts.add(positions(selector.standings(), best));
        if (subject.matches().stream().anyMatch(MatchSheet::hasTracking)) {
          parts.addAll(inTheirShape(subject, selector));
        }
      }
    } catch (RefusedException noSide) {
      parts.add(new Notice(List.of(String.valueOf(noSide.getMessage()))));
    }
    return parts;
  }

  private static Figure inAnyShape(TeamSubject subject, Selector selector, Lineup best) {
    return new Figure(
        "best-eleven",
        "The best eleven, by teamwork",
        "Heavier lines join the pairs that are worth more. Passing is measured here, and defending is not.",
        Elevens.linked(best.picks(), subject.squad(), selector.value()::between));
  }

  private static List<Part> inTheirShape(TeamSubject subject, Selector selector) {
    Study study = subject.study();
    ShapeEleven eleven =
        study.shapeLineups().pick(Brief.of(subject.team()), Phase.IN, subject.matches());
    Table seats =
        Table.of(eleven.seats())
            .column("Player", seat -> seat.pick().player().name())
            .column("Role", seat -> Words.capitalised(seat.pick().position()))
            .number("Minutes there with the ball", 0, ShapeEleven.Seat::minutesInRole)
            .build();
    return List.of(
        new Figure(
            "best-eleven-in-shape",
            "The best eleven for their " + eleven.shape().formation(),
            "Their measured shape with the ball, each player in a role that he has really filled.",
            Elevens.onShape(eleven.picks(), subject.squad(), selector.value()::between)),
        new Listing("seats", "Its roles", "", Width.HALF, seats)
            .linking("Player", eleven.picks().stream().map(pick -> pick.player().id()).toList()));
  }

  private static Listing positions(List<PositionStrength> standings, Lineup best) {
    Table table =
        Table.of(standings)
            .column("Player", one -> one.pick().player().name())
            .column("Position", one -> Words.capitalised(one.pick().position()))
            .column(
                "If he is out",
                one -> one.without().map(side -> Words.names(side.in())).orElse("No cover"))
            .number(
                "Value lost, %",
                0,
                one ->
                    one.without().map(side -> -100 * side.gain() / best.value()).orElse(Double.NaN))
            .number("Threat, %", 0, one -> 100 * one.againstTypical())
            .build();
    return new Listing(
            "cover",
            "Its positions, the weakest first",
            "Threat is what he creates with the other ten, against typical players in the same places.",
            Width.HALF,
            table)
        .linking("Player", standings.stream().map(one -> one.pick().player().id()).toList());
  }
}
