package dev.touchline.lineup;

import dev.touchline.match.Line;
import dev.touchline.match.RefusedException;
import java.util.Collections;
import java.util.List;

/** How many may play in each outfield line, behind one goalkeeper. */
public record Bounds(Range defenders, Range midfielders, Range forwards) {
  /** The paper's: seven shapes, from 3-4-3 to 5-4-1. */
  public static final Bounds PAPER = new Bounds(new Range(3, 5), new Range(3, 5), new Range(1, 3));

  private static final int OUTFIELD = 10;

  /** A goalkeeper and any ten others. */
  public static final Bounds ANY =
      new Bounds(new Range(0, OUTFIELD), new Range(0, OUTFIELD), new Range(0, OUTFIELD));

  /** From {@code fewest} to {@code most}, both included. */
  public record Range(int fewest, int most) {

    public Range {
      if (fewest < 0 || fewest > most || most > OUTFIELD) {
        throw new RefusedException(
            "A line holds from 0 to "
                + OUTFIELD
                + " players, the lower bound first: not "
                + fewest
                + "-"
                + most
                + ".");
      }
    }

    /** Reads "4" or "3-5". */
    public static Range parse(String text) {
      if (!text.matches("\\d(-\\d)?")) {
        throw new RefusedException("'" + text + "' is not a number of players, such as 4 or 3-5.");
      }
      return new Range(text.charAt(0) - '0', text.charAt(text.length() - 1) - '0');
    }

    private Range including(int count) {
      return new Range(Math.min(fewest, count), Math.max(most, count));
    }
  }

  public Bounds {
    if (defenders.fewest + midfielders.fewest + forwards.fewest > OUTFIELD
        || defenders.most + midfielders.most + forwards.most < OUTFIELD) {
      throw new RefusedException("No ten outfield players fit those bounds on the lines.");
    }
  }

  Range of(Line line) {
    return switch (line) {
      case GOAL -> new Range(1, 1);
      case DEFENCE -> defenders;
      case MIDFIELD -> midfielders;
      case ATTACK -> forwards;
    };
  }

  /** Widened as far as a real side needs: vendors list some wingers and wing-backs out of line. */
  Bounds admitting(List<Line> side) {
    return new Bounds(
        defenders.including(Collections.frequency(side, Line.DEFENCE)),
        midfielders.including(Collections.frequency(side, Line.MIDFIELD)),
        forwards.including(Collections.frequency(side, Line.ATTACK)));
  }
}
