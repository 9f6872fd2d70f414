package dev.touchline.history;

import dev.touchline.match.Line;
import dev.touchline.match.Point;

/** Where a player had the ball in open play, as sums in metres. Width is the size of y. */
public record Touches(int count, double sumX, double sumY, double sumWidth) {
  public static final Touches NONE = new Touches(0, 0, 0, 0);

  private static final int FEW = 5;
  private static final double KEEPER_X = -33;
  private static final double CENTRE_BACK_X = -12;
  private static final double FULL_BACK_X = 5;
  private static final double FULL_BACK_WIDTH = 21;
  private static final double FORWARD_X = 13;

  /** A few imagined touches where a line usually has the ball; flank is 1 left and -1 right. */
  static Touches typicalOf(Line line, double flank) {
    double y = flank * FULL_BACK_WIDTH;
    return switch (line) {
      case GOAL -> few(-38, y, 6);
      case DEFENCE -> few(-12, y, 19);
      case MIDFIELD -> few(2, y, 17);
      case ATTACK -> few(14, y, 16);
    };
  }

  private static Touches few(double x, double y, double width) {
    return new Touches(FEW, FEW * x, FEW * y, FEW * width);
  }

  public static Touches at(double x, double y) {
    return new Touches(1, x, y, Math.abs(y));
  }

  public Touches plus(Touches other) {
    return new Touches(
        count + other.count, sumX + other.sumX, sumY + other.sumY, sumWidth + other.sumWidth);
  }

  /** The mean place, which is NaN without a touch. */
  public Point centre() {
    return new Point(sumX / count, sumY / count);
  }

  /** The mean distance from the pitch's long axis; large for a winger who swaps sides. */
  public double width() {
    return sumWidth / count;
  }

  /** For feeds that list no positions. An outfield player is first moved some metres forward. */
  Line likeliestLine(double forward) {
    if (centre().x() < KEEPER_X) {
      return Line.GOAL;
    }
    double x = centre().x() + forward;
    if (x < (width() > FULL_BACK_WIDTH ? FULL_BACK_X : CENTRE_BACK_X)) {
      return Line.DEFENCE;
    }
    return x < FORWARD_X ? Line.MIDFIELD : Line.ATTACK;
  }
}
