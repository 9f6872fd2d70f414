package dev.touchline.drawing;

import dev.touchline.match.Point;
import java.util.List;

/** The small marks of charts and their keys. */
public enum Symbol {
  DOT,
  RING,
  DIAMOND,
  TRIANGLE,
  CARD,
  BAND,
  LINE,
  TICK;

  Element at(Point centre, double radius, Colour colour) {
    double x = centre.x();
    double y = centre.y();
    double reach = 1.25 * radius;
    return switch (this) {
      case DOT -> Element.circle(centre, radius).fill(colour).stroke(Colour.PAPER, 0.6);
      case RING -> Element.circle(centre, radius).fill(Colour.PAPER, 0.7).stroke(colour, 1.5);
      case DIAMOND ->
          Element.polygon(
                  List.of(
                      new Point(x, y - reach),
                      new Point(x + reach, y),
                      new Point(x, y + reach),
                      new Point(x - reach, y)))
              .fill(colour);
      case TRIANGLE ->
          Element.polygon(
                  List.of(
                      new Point(x, y - radius),
                      new Point(x + radius, y + radius),
                      new Point(x - radius, y + radius)))
              .fill(colour);
      case CARD -> Element.rectangle(Box.around(centre, 1.6 * radius, 2.2 * radius)).fill(colour);
      case BAND -> Element.rectangle(Box.around(centre, 2 * reach, 2 * radius)).fill(colour);
      case LINE -> Element.rectangle(Box.around(centre, 2.4 * reach, 2)).fill(colour);
      case TICK -> Element.rectangle(Box.around(centre, 2, 2.4 * reach)).fill(colour);
    };
  }
}
