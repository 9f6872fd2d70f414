package dev.touchline.report.match;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.possession.SetPiece;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Each side's attacking set pieces, and what came of them. */
final class MatchSetPieces {
  private record Row(Side side, Action.Restart kind, List<SetPiece> taken) {}

  private MatchSetPieces() {}

  static Section section(MatchSubject match) {
    List<SetPiece> all =
        SetPiece.among(match.actions()).stream()
            .filter(piece -> piece.isAttacking(match.sheet().pitch()))
            .toList();
    List<Part> parts = new ArrayList<>();
    if (!all.isEmpty()) {
      MatchSubject.SIDES.forEach(side -> parts.add(figure(match, side, all)));
      parts.add(listing(match, all));
    }
    return new Section(
        "Set pieces",
        "Corners, penalties, long throws, and free kicks near goal or into the box. A shot within %s seconds counts."
            .formatted(Words.whole(SetPiece.SECONDS)),
        parts);
  }

  private static Figure figure(MatchSubject match, Side side, List<SetPiece> all) {
    Pitch ground = match.sheet().pitch();
    double edge = ground.length() / 8;
    PitchDrawing pitch = PitchDrawing.between(edge, ground.length() / 2, ground, Width.HALF);
    List<SetPiece> own = all.stream().filter(piece -> piece.side() == side).toList();
    for (SetPiece piece : own) {
      Action delivery = piece.delivery();
      if (delivery.type() == Action.Type.PASS
          && PassFigures.hasPath(delivery)
          && delivery.endX() > edge) {
        boolean shot = !piece.shots().isEmpty();
        pitch.arrow(
            startWithin(delivery, edge),
            PassFigures.end(delivery),
            shot ? Colour.of(side) : Colour.MUTED,
            shot ? 0.7 : 0.1);
        pitch.key(
            Symbol.LINE, shot ? Colour.of(side) : Colour.FAINT, shot ? "Led to a shot" : "No shot");
      }
    }
    PassFigures.drawShots(
        pitch,
        shotsOf(match, own).stream().filter(shot -> shot.action().x() > edge).toList(),
        Colour.of(side));
    return new Figure("set-pieces-" + Words.slug(side), match.name(side), "", pitch.finish());
  }

  /** A delivery from further out is drawn from where it crosses the picture's edge. */
  private static Point startWithin(Action delivery, double edge) {
    if (delivery.x() >= edge) {
      return PassFigures.start(delivery);
    }
    double share = (edge - delivery.x()) / (delivery.endX() - delivery.x());
    return new Point(edge, delivery.y() + share * (delivery.endY() - delivery.y()));
  }

  private static Listing listing(MatchSubject match, List<SetPiece> all) {
    List<Row> rows = new ArrayList<>();
    for (Side side : MatchSubject.SIDES) {
      all.stream()
          .filter(piece -> piece.side() == side)
          .collect(Collectors.groupingBy(SetPiece::kind, TreeMap::new, Collectors.toList()))
          .forEach((kind, taken) -> rows.add(new Row(side, kind, taken)));
    }
    Table table =
        Table.of(rows)
            .column("Team", row -> match.name(row.side))
            .column(
                "Kind",
                row -> row.kind == Action.Restart.THROW_IN ? "Long throw" : Words.of(row.kind))
            .column("Taken", row -> row.taken.size())
            .column("Shots", row -> shotsOf(match, row.taken).size())
            .number("xG", 2, row -> shotsOf(match, row.taken).stream().mapToDouble(Shot::xg).sum())
            .column("Goals", row -> row.taken.stream().mapToInt(SetPiece::goals).sum())
            .build();
    return new Listing("set-piece-list", "What came of them", "", Width.FULL, table);
  }

  /** The page's own shots, so that these figures are a part of its totals. */
  private static List<Shot> shotsOf(MatchSubject match, List<SetPiece> pieces) {
    List<Action> struck = pieces.stream().flatMap(piece -> piece.shots().stream()).toList();
    return match.shots().stream()
        .filter(
            shot ->
                struck.stream()
                    .anyMatch(
                        one ->
                            one.at().equals(shot.action().at())
                                && one.side() == shot.action().side()))
        .toList();
  }
}
