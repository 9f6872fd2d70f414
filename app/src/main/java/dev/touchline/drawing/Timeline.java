package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import java.util.List;
import java.util.stream.Stream;

/** One team's shapes through a match: each window as a mark, over the spells pooled from them. */
public final class Timeline {
  private static final double ROW = 17;
  private static final double HEADING = 22;
  private static final double NAME_ROOM = 68;

  /** One window. Its mark carries the id and the time as {@code data-} attributes. */
  public record Window(String observation, Interval span, String shape, double probability) {}

  /** A stretch of one shape. */
  public record Spell(Interval span, String shape) {}

  /** One phase of play, with a row for each shape seen in it. */
  public record Lane(
      String title, Symbol symbol, Colour colour, List<Window> windows, List<Spell> spells) {
    private List<String> shapes() {
      return Stream.concat(windows.stream().map(Window::shape), spells.stream().map(Spell::shape))
          .distinct()
          .sorted()
          .toList();
    }

    private double height() {
      return HEADING + ROW * shapes().size();
    }
  }

  private final MatchAxis axis;
  private final Canvas canvas;

  private Timeline(MatchAxis axis, double bottom) {
    this.axis = axis;
    canvas = new Canvas(Width.HALF, bottom + MatchAxis.BELOW);
  }

  public static Drawing draw(MatchSheet match, Side side, List<Lane> lanes, List<Moment> changes) {
    MatchAxis axis = new MatchAxis(match, NAME_ROOM, Width.HALF);
    double bottom = axis.top() + lanes.stream().mapToDouble(Lane::height).sum();
    Timeline timeline = new Timeline(axis, bottom);
    Canvas canvas = timeline.canvas;
    axis.drawGround(canvas, bottom);
    double top = axis.top();
    for (Lane lane : lanes) {
      timeline.drawLane(lane, top);
      top += lane.height();
    }
    changes.forEach(change -> timeline.drawChange(change, bottom));
    axis.drawGoals(canvas, bottom);
    axis.drawBench(canvas, side, bottom);
    axis.drawMinutes(canvas, bottom);
    return canvas.finish();
  }

  private void drawLane(Lane lane, double top) {
    canvas.add(
        Element.line(new Point(0, top), new Point(Width.HALF.pixels(), top))
            .stroke(Colour.PAPER, 3));
    canvas.write(lane.title, 0, top + HEADING / 2, Lettering.STRONG.in(lane.colour), Anchor.START);
    List<String> shapes = lane.shapes();
    for (int row = 0; row < shapes.size(); row++) {
      drawRow(lane, shapes.get(row), top + HEADING + (row + 0.3) * ROW);
    }
  }

  private void drawRow(Lane lane, String shape, double middle) {
    List<Spell> spells = lane.spells.stream().filter(spell -> spell.shape.equals(shape)).toList();
    Lettering style = spells.isEmpty() ? Lettering.NOTE : Lettering.STRONG;
    canvas.write(style.fit(shape, NAME_ROOM - 10), NAME_ROOM - 10, middle, style, Anchor.END);
    canvas.add(
        Element.line(new Point(NAME_ROOM, middle), new Point(Width.HALF.pixels(), middle))
            .stroke(Colour.PAPER, 1));
    spells.forEach(spell -> drawSpell(spell, lane.colour, middle));
    lane.windows.stream()
        .filter(window -> window.shape.equals(shape))
        .forEach(window -> drawWindow(window, lane, middle));
  }

  private void drawSpell(Spell spell, Colour colour, double middle) {
    Box bar =
        Box.between(
            new Point(axis.x(spell.span.from()), middle - 7.5),
            new Point(axis.x(spell.span.until()), middle + 7.5));
    canvas.add(
        Element.rectangle(bar)
            .set("rx", 3)
            .fill(colour.tint(0.28))
            .tip(spell.shape + ", " + minutes(spell.span)));
    canvas.key(Symbol.BAND, Colour.MUTED.tint(0.35), "The shape, from all the evidence");
  }

  private void drawWindow(Window window, Lane lane, double middle) {
    Interval span = window.span;
    Point at = new Point((axis.x(span.from()) + axis.x(span.until())) / 2, middle);
    String sureness = Math.round(100 * window.probability) + "%";
    canvas.add(
        lane.symbol
            .at(at, 4.5, lane.colour.tint(0.4 + 0.6 * window.probability))
            .withData("observation", window.observation)
            .withData("period", Integer.toString(span.period()))
            .withData("start", Element.number(span.start()))
            .withData("end", Element.number(span.end()))
            .tip(window.shape + " (" + sureness + "), " + minutes(span)));
    canvas.key(Symbol.DOT, Colour.MUTED, "Two minutes of play on their own");
  }

  private void drawChange(Moment change, double bottom) {
    double x = axis.x(change);
    canvas.add(
        axis.timed(Element.line(new Point(x, axis.top()), new Point(x, bottom)), change)
            .stroke(Colour.INK, 2)
            .tip(change.minuteLabel() + " Change of shape"));
    canvas.key(Symbol.TICK, Colour.INK, "Change of shape");
  }

  private static String minutes(Interval span) {
    return span.from().minuteLabel() + " to " + span.until().minuteLabel();
  }
}
