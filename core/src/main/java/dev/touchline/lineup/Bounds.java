package dev.touchline.lineup;

import dev.touchline.formation.name.Formation;
import dev.touchline.lineup.squad.FormationUse;
import dev.touchline.match.Line;
import dev.touchline.match.RefusedException;
import java.util.ArrayList;
import java.util.List;

/** How many may play in each outfield line, as a formation's name counts them. */
public record Bounds(Range defenders, Range midfielders, Range forwards) {
  /** The paper's: seven shapes, from 3-4-3 to 5-4-1. */
  public static final Bounds PAPER = new Bounds(new Range(3, 5), new Range(3, 5), new Range(1, 3));

  private static final int OUTFIELD = 10;

  /** A goalkeeper and any ten others. */
  public static final Bounds ANY = new Bounds(Range.ANY, Range.ANY, Range.ANY);

  /** From {@code fewest} to {@code most}, both included. */
  public record Range(int fewest, int most) {
    public static final Range ANY = new Range(0, OUTFIELD);

    public Range {
      if (fewest < 0 || fewest > most || most > OUTFIELD) {
        throw new RefusedException(
            "A line holds from 0 to %d players, the lower bound first: not %d-%d."
                .formatted(OUTFIELD, fewest, most));
      }
    }

    /** Reads "4" or "3-5". */
    public static Range parse(String text) {
      if (!text.matches("\\d(-\\d)?")) {
        throw new RefusedException("'" + text + "' is not a number of players, such as 4 or 3-5.");
      }
      return new Range(text.charAt(0) - '0', text.charAt(text.length() - 1) - '0');
    }
  }

  public Bounds {
    if (defenders.fewest + midfielders.fewest + forwards.fewest > OUTFIELD
        || defenders.most + midfielders.most + forwards.most < OUTFIELD) {
      throw new RefusedException("No ten outfield players fit those bounds on the lines.");
    }
  }

  public Range of(Line line) {
    return switch (line) {
      case GOAL -> new Range(1, 1);
      case DEFENCE -> defenders;
      case MIDFIELD -> midfielders;
      case ATTACK -> forwards;
    };
  }

  /** Those of a team's formations that are within the bounds, or else every plain one that is. */
  List<FormationUse> choose(List<FormationUse> used) {
    List<FormationUse> within = used.stream().filter(use -> admits(use.formation())).toList();
    if (!within.isEmpty()) {
      return within;
    }
    List<FormationUse> plain = new ArrayList<>();
    for (int back = PAPER.defenders.fewest; back <= PAPER.defenders.most; back++) {
      for (int front = PAPER.forwards.fewest; front <= PAPER.forwards.most; front++) {
        int middle = OUTFIELD - back - front;
        // Six midfielders stand in two lines.
        Formation.named(back + (middle == 6 ? "-4-2-" : "-" + middle + "-") + front)
            .filter(formation -> formation.isFullSide() && admits(formation))
            .ifPresent(formation -> plain.add(new FormationUse(formation, 0)));
      }
    }
    if (plain.isEmpty()) {
      throw new RefusedException(
          "No usual formation fits those bounds on the lines. Name one with --formation.");
    }
    return plain;
  }

  private boolean admits(Formation formation) {
    for (Line line : Line.values()) {
      long count = formation.slots().stream().filter(slot -> slot.role().line() == line).count();
      if (count < of(line).fewest || count > of(line).most) {
        return false;
      }
    }
    return true;
  }
}
