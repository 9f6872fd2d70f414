package dev.touchline.report.common;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Width;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.squad.Absentee;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.TeamId;
import dev.touchline.report.page.Figure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;

/** Elevens on a team sheet's pitch, which is shortened so that it fits a page upright. */
public final class Elevens {
  private static final double DISC_SIZE = 1.7;

  /** Metres of grass behind and ahead of a measured shape. */
  private static final double MARGIN = 3;

  private Elevens() {}

  /** A team's likely eleven in its own shape. The side must be predictable. */
  public static Figure likely(
      String name, String title, Study study, TeamId team, SquadLabels squad, Colour colour) {
    Arrangement side = study.lineups().predict(team).side();

    String suspended =
        Words.list(
            study.lineups().absentees(team).stream()
                .filter(
                    out ->
                        out.cause() == Absentee.Cause.SUSPENDED
                            || out.cause() == Absentee.Cause.ABSENT)
                .map(out -> squad.name(out.player().id()))
                .toList());
    String caption =
        "In "
            + Words.aShape(side.formation().name())
            + (suspended.isEmpty() ? "." : ", without " + suspended + ".");
    return new Figure(
        name, title, caption, upright(Pick.of(side), squad, (one, other) -> 0, colour));
  }

  /** With lines between the pairs that are worth most. */
  public static Drawing linked(
      List<Pick> picks, SquadLabels squad, ToDoubleBiFunction<PlayerId, PlayerId> value) {
    return upright(picks, squad, value, Colour.TEAM);
  }

  private static Drawing upright(
      List<Pick> picks,
      SquadLabels squad,
      ToDoubleBiFunction<PlayerId, PlayerId> value,
      Colour colour) {
    return PassFigures.linked(
        PitchDrawing.upright(ShapeFigures.BOARD, Width.HALF),
        dots(picks, squad, ShapeFigures::onBoard),
        value,
        colour);
  }

  /** As {@link #linked}, for picks at their measured places about the centre of a shape. */
  public static Drawing onShape(
      List<Pick> picks, SquadLabels squad, ToDoubleBiFunction<PlayerId, PlayerId> value) {
    double deepest = picks.stream().mapToDouble(pick -> pick.place().x()).min().orElse(0);
    double highest = picks.stream().mapToDouble(pick -> pick.place().x()).max().orElse(0);
    PitchDrawing pitch =
        PitchDrawing.between(deepest - MARGIN, highest + MARGIN, Pitch.STANDARD, Width.HALF);
    return PassFigures.linked(pitch, dots(picks, squad, place -> place), value, Colour.TEAM);
  }

  private static Map<PlayerId, PlayerDot> dots(
      List<Pick> picks, SquadLabels squad, UnaryOperator<Point> drawnAt) {
    Map<PlayerId, PlayerDot> dots = new LinkedHashMap<>();
    for (Pick pick : picks) {
      Point place = drawnAt.apply(pick.place());
      dots.put(pick.player().id(), squad.dot(pick.player().id(), place).sized(DISC_SIZE));
    }
    return dots;
  }
}
