package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Point;
import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A range of values laid between two pixels, with round numbers to mark on it.
 *
 * @param from the pixel of {@code low}
 */
record Axis(double low, double high, double from, double to) {
  private static final int MOST_TICKS = 6;
  private static final double MARGIN = 0.06;

  /** Just wide enough for some values, of which there is at least one. */
  static Axis over(DoubleStream values, double from, double to) {
    DoubleSummaryStatistics range = values.summaryStatistics();
    double span = range.getMax() - range.getMin();
    double margin = span == 0 ? 1 : MARGIN * span;
    return new Axis(range.getMin() - margin, range.getMax() + margin, from, to);
  }

  double at(double value) {
    return from + (to - from) * (value - low) / (high - low);
  }

  /** As an upright axis: a rule across the chart for each tick, numbered on the left. */
  void drawRows(Canvas canvas, double left, double right) {
    for (BigDecimal tick : ticks()) {
      double y = at(tick.doubleValue());
      canvas.add(Element.line(new Point(left, y), new Point(right, y)).stroke(colourOf(tick), 1));
      canvas.write(written(tick), left - 6, y, Lettering.NOTE, Anchor.END);
    }
  }

  /** As a level axis, numbered underneath. */
  void drawColumns(Canvas canvas, double top, double bottom) {
    for (BigDecimal tick : ticks()) {
      double x = at(tick.doubleValue());
      canvas.add(Element.line(new Point(x, top), new Point(x, bottom)).stroke(colourOf(tick), 1));
      canvas.write(written(tick), x, bottom + 12, Lettering.NOTE, Anchor.MIDDLE);
    }
  }

  /** Multiples of 1, 2 or 5 times a power of ten. */
  private List<BigDecimal> ticks() {
    double least = (high - low) / MOST_TICKS;
    int power = (int) Math.floor(Math.log10(least));
    BigDecimal step =
        Stream.of(1, 2, 5, 10)
            .map(factor -> BigDecimal.valueOf(factor).scaleByPowerOfTen(power).stripTrailingZeros())
            .filter(size -> size.doubleValue() >= least)
            .findFirst()
            .orElseThrow();
    return IntStream.rangeClosed(
            (int) Math.ceil(low / step.doubleValue()), (int) Math.floor(high / step.doubleValue()))
        .mapToObj(count -> step.multiply(BigDecimal.valueOf(count)))
        .toList();
  }

  private static Colour colourOf(BigDecimal tick) {
    return tick.signum() == 0 ? Colour.FAINT : Colour.RULE;
  }

  private static String written(BigDecimal tick) {
    return tick.toPlainString().replace('-', '−');
  }
}
