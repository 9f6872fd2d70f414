package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Point;
import dev.touchline.match.VendorId;
import dev.touchline.numeric.Estimate;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ranking as horizontal bars from zero, each with its name, its figure and any interval. */
public final class Bars {
  private static final double ROW = 24;
  private static final double THICKNESS = 13;
  private static final double GAP = 10;

  /** The most of the width that names and notes may take. */
  private static final double NAME_SHARE = 0.66;

  /**
   * One bar.
   *
   * @param note small print after the name, such as a team or a count; may be empty
   * @param figure the value as it is to be written
   * @param low the interval's lower end; equal to {@code high} when there is no interval
   * @param subject whose page the name leads to
   */
  public record Bar(
      String name,
      String note,
      double value,
      String figure,
      double low,
      double high,
      @Nullable VendorId subject) {
    public Bar(String name, String note, double value, String figure) {
      this(name, note, value, figure, value, value, null);
    }

    /** With its interval, if that is known. */
    public static Bar of(String name, String note, Estimate value, String figure) {
      return new Bar(name, note, value.value(), figure).within(value.low(), value.high());
    }

    public Bar about(VendorId newSubject) {
      return new Bar(name, note, value, figure, low, high, newSubject);
    }

    /** With an interval, unless it is unknown. */
    public Bar within(double from, double to) {
      return Double.isNaN(from + to) ? this : new Bar(name, note, value, figure, from, to, subject);
    }
  }

  private final Canvas canvas;
  private final Width width;
  private final double nameRoom;
  private final double zero;
  private final double scale;

  /** The scale and the room for words are made to suit all of {@code bars}. */
  private Bars(List<Bar> bars, int rows, Width width, double leastReach) {
    this.width = width;
    canvas = new Canvas(width, ROW * rows);
    nameRoom = Math.min(NAME_SHARE * width.pixels(), greatest(bars, Bars::nameWidth) + 1);
    double figureRoom = greatest(bars, bar -> Lettering.STRONG.widthOf(bar.figure));
    double below = greatest(bars, bar -> -Math.min(bar.value, bar.low));
    double above = Math.max(leastReach, greatest(bars, bar -> Math.max(bar.value, bar.high)));
    double room = width.pixels() - nameRoom - figureRoom - 2 * GAP;
    scale = below + above == 0 ? 0 : room / (below + above);
    zero = nameRoom + GAP + below * scale;
  }

  /** The longest bar fills the width. */
  public static Drawing draw(List<Bar> bars, Colour colour, Width width) {
    return beside(List.of(), bars, colour, width);
  }

  /** On a scale that also suits some other bars, so that two charts can be compared. */
  public static Drawing beside(List<Bar> others, List<Bar> bars, Colour colour, Width width) {
    return new Bars(Stream.concat(bars.stream(), others.stream()).toList(), bars.size(), width, 0)
        .draw(bars, colour);
  }

  /** A value of 1 fills the width. */
  public static Drawing shares(List<Bar> bars, Colour colour, Width width) {
    return new Bars(bars, bars.size(), width, 1).draw(bars, colour);
  }

  private Drawing draw(List<Bar> bars, Colour colour) {
    for (int row = 0; row < bars.size(); row++) {
      double middle = (row + 0.5) * ROW;
      drawWords(bars.get(row), middle);
      drawBar(bars.get(row), middle, colour);
    }
    return canvas.finish();
  }

  private void drawWords(Bar bar, double middle) {
    String name = Lettering.LABEL.fit(bar.name, nameRoom);
    canvas.write(name, 0, middle, Lettering.LABEL, Anchor.START).about(bar.subject);
    double used = Lettering.LABEL.widthOf(name) + GAP;
    if (!bar.note.isEmpty() && nameRoom - used > 2 * GAP) {
      String note = Lettering.NOTE.fit(bar.note, nameRoom - used);
      canvas.write(note, nameRoom, middle, Lettering.NOTE, Anchor.END);
    }
    canvas.write(bar.figure, width.pixels(), middle, Lettering.STRONG, Anchor.END);
  }

  private void drawBar(Bar bar, double middle, Colour colour) {
    boolean hasInterval = bar.low < bar.high;
    Box box =
        Box.between(
            new Point(zero, middle - THICKNESS / 2),
            new Point(zero + bar.value * scale, middle + THICKNESS / 2));
    canvas.add(Element.rectangle(box).fill(colour.tint(hasInterval ? 0.5 : 0.85)).tip(bar.name));
    if (hasInterval) {
      Point from = new Point(zero + bar.low * scale, middle);
      Point to = new Point(zero + bar.high * scale, middle);
      canvas.add(Element.line(from, to).stroke(Colour.INK, 1.4));
    }
  }

  private static double nameWidth(Bar bar) {
    double note =
        bar.note.isEmpty() ? 0 : GAP + Math.max(2 * GAP, Lettering.NOTE.widthOf(bar.note));
    return Lettering.LABEL.widthOf(bar.name) + note;
  }

  /** Never below zero. */
  private static double greatest(List<Bar> bars, ToDoubleFunction<Bar> measure) {
    return bars.stream().mapToDouble(measure).reduce(0, Math::max);
  }
}
