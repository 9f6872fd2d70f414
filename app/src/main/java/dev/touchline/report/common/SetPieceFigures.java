package dev.touchline.report.common;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.event.Action;
import dev.touchline.finding.SetPieceTotals;
import dev.touchline.finding.TakenSetPiece;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.possession.SetPiece;
import java.util.Comparator;
import java.util.List;

/** Drawings of set pieces. The taking side attacks up the page. */
public final class SetPieceFigures {
  private static final Pitch GROUND = Pitch.STANDARD;

  /** Metres of pitch shown in front of goal for corners, and for free kicks and throws. */
  private static final double NEAR = 30;

  private static final double FAR = 52.5;

  /** Of more than this, the latest are drawn. */
  public static final int MOST_DRAWN = 80;

  /** More arrows than this hide one another, so only the ends are drawn. */
  private static final int MOST_ARROWS = 30;

  private SetPieceFigures() {}

  /** Where each one landed, and what came of it. */
  public static Drawing deliveries(SetPieceTotals taken, Colour colour, Width width) {
    double depth = taken.count() == taken.of(Action.Restart.CORNER).count() ? NEAR : FAR;
    PitchDrawing pitch =
        PitchDrawing.between(GROUND.length() / 2 - depth, GROUND.length() / 2, GROUND, width);
    List<TakenSetPiece> drawn =
        taken.all().stream()
            .skip(Math.max(0, taken.count() - MOST_DRAWN))
            .filter(one -> !Double.isNaN(placeOf(one).x()))
            .sorted(
                Comparator.comparingInt(TakenSetPiece::goals)
                    .thenComparingInt(TakenSetPiece::shots))
            .toList();
    for (TakenSetPiece one : drawn) {
      if (drawn.size() <= MOST_ARROWS && !Double.isNaN(one.from().x())) {
        pitch.arrow(one.from(), placeOf(one), Colour.FAINT, 0);
      }
    }
    pitch.scatter(
        drawn.stream().filter(one -> one.shots() == 0).map(SetPieceFigures::placeOf).toList(),
        Colour.INK);
    drawn.stream()
        .filter(one -> one.shots() > 0)
        .forEach(
            one -> pitch.mark(placeOf(one), one.goals() > 0 ? Symbol.DOT : Symbol.RING, 4, colour));
    return pitch
        .key(Symbol.DOT, Colour.FAINT, "No shot")
        .key(Symbol.RING, colour, "A shot followed")
        .key(Symbol.DOT, colour, "A goal")
        .finish();
  }

  /** A direct shot is drawn where it was struck. */
  private static Point placeOf(TakenSetPiece one) {
    return one.target() == SetPiece.Target.DIRECT ? one.from() : one.to();
  }

  /** Such as "12 corners: 4 shots, 0.5 expected goals, 1 goal." */
  public static String totals(SetPieceTotals taken, String noun) {
    return "%s: %s, %s expected goals, %s."
        .formatted(
            Words.count(taken.count(), noun),
            Words.count(taken.shots(), "shot"),
            Words.decimal(taken.xg(), 1),
            Words.count(taken.goals(), "goal"));
  }
}
