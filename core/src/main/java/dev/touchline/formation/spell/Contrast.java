package dev.touchline.formation.spell;

import dev.touchline.formation.shape.Phase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One phase's spells on either side of a break. */
record Contrast(Spell before, Spell after) {
  /** Roles that move this far, in metres, make a new shape even if it keeps its name. */
  private static final double RESHAPING_SHIFT = 2.8;

  /** Below this, a new name only means that the shape lay near the border between two. */
  private static final double RENAMING_SHIFT = 2.3;

  /** Players roam more with the ball, so the same shift says less. */
  private static final double IN_POSSESSION_DISCOUNT = 0.75;

  /** A new name out of possession first, then any new name, then the larger shift. */
  private static final Comparator<Contrast> MOST_TELLING =
      Comparator.comparing(Contrast::renamed)
          .thenComparing(each -> each.renamed() && each.phase() == Phase.OUT)
          .thenComparingDouble(Contrast::shift)
          .reversed();

  /** For the phases that both sides of the break have, the most telling first. */
  static List<Contrast> between(List<Spell> earlier, List<Spell> later) {
    List<Contrast> contrasts = new ArrayList<>();
    for (Spell before : earlier) {
      later.stream()
          .filter(after -> after.phase() == before.phase())
          .forEach(after -> contrasts.add(new Contrast(before, after)));
    }
    contrasts.sort(MOST_TELLING);
    return contrasts;
  }

  /**
   * The chance that a coach would call it a different shape in at least one phase.
   *
   * @param trackedShare discounts the shifts, since filling players in has errors of its own
   */
  static double chanceOfNewShape(List<Contrast> contrasts, double trackedShare) {
    double same = 1;
    for (Contrast each : contrasts) {
      same *= 1 - each.chanceOfNewShape(trackedShare);
    }
    return 1 - same;
  }

  private double chanceOfNewShape(double trackedShare) {
    double shift = shift() * trackedShare * (phase() == Phase.IN ? IN_POSSESSION_DISCOUNT : 1);
    if (Double.isNaN(shift) || shift >= RESHAPING_SHIFT) {
      return 1;
    }
    return shift < RENAMING_SHIFT
        ? 0
        : before.pooled().naming().differsFrom(after.pooled().naming());
  }

  Phase phase() {
    return before.phase();
  }

  boolean renamed() {
    return !before.formation().equals(after.formation());
  }

  double shift() {
    return before.pooled().shiftTo(after.pooled());
  }
}
