package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Point;
import dev.touchline.numeric.Clamp;
import java.util.List;
import java.util.stream.Stream;

/** One team among the rest on a single scale, and under it that team's own matches. */
public final class Strip {
  private static final double TEAMS_ROW = 58;
  private static final double MATCHES_ROW = 108;
  private static final double HEIGHT = 146;

  /** A value, and what is written over it or shown on hover. */
  public record Mark(double value, String text) {}

  private Strip() {}

  public static Drawing draw(
      Mark team, Mark norm, List<Mark> others, List<Mark> matches, Colour colour, Width width) {
    Canvas canvas = new Canvas(width, HEIGHT);
    Axis axis =
        Axis.over(
            Stream.of(List.of(team, norm), others, matches)
                .flatMap(List::stream)
                .mapToDouble(Mark::value),
            0,
            width.pixels());
    row(canvas, axis, "Every team", TEAMS_ROW - 40, TEAMS_ROW, others, Colour.FAINT);
    row(canvas, axis, "Their matches", MATCHES_ROW - 20, MATCHES_ROW, matches, colour.tint(0.6));
    double normAt = axis.at(norm.value);
    for (double y : List.of(TEAMS_ROW, MATCHES_ROW)) {
      canvas.add(
          Element.line(new Point(normAt, y - 11), new Point(normAt, y + 13))
              .stroke(Colour.INK, 1.4));
    }
    label(canvas, norm.text, normAt, MATCHES_ROW + 24, Lettering.NOTE, width);
    double teamAt = axis.at(team.value);
    canvas.add(
        Element.circle(new Point(teamAt, TEAMS_ROW), 8).fill(colour).stroke(Colour.PAPER, 1.5));
    label(canvas, team.text, teamAt, TEAMS_ROW - 20, Lettering.STRONG.in(colour), width);
    return canvas.finish();
  }

  private static void row(
      Canvas canvas,
      Axis axis,
      String name,
      double nameY,
      double y,
      List<Mark> marks,
      Colour colour) {
    canvas.write(name, 0, nameY, Lettering.NOTE, Anchor.START);
    canvas.add(
        Element.line(new Point(axis.from(), y), new Point(axis.to(), y)).stroke(Colour.RULE, 1));
    Element dots = canvas.add(new Element("g").fill(colour, 0.8));
    marks.forEach(
        mark -> dots.with(Element.circle(new Point(axis.at(mark.value), y), 4.2).tip(mark.text)));
  }

  /** Centred on its mark, unless that would take it off the edge. */
  private static void label(
      Canvas canvas, String text, double x, double y, Lettering style, Width width) {
    double half = style.widthOf(text) / 2;
    canvas.write(text, Clamp.between(half, x, width.pixels() - half), y, style, Anchor.MIDDLE);
  }
}
