package dev.touchline.formation.spell;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One phase's spells on either side of a break. */
record Contrast(Spell before, Spell after) {
  /** Roles that move this far, in metres, make a new shape even if it keeps its name. */
  private static final double RESHAPING_SHIFT = 3.5;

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

  /** The chance that a coach would call it a different shape in at least one phase. */
  static double chanceOfNewShape(List<Contrast> contrasts) {
    double same = 1;
    for (Contrast each : contrasts) {
      boolean clear = Double.isNaN(each.shift()) || each.shift() >= RESHAPING_SHIFT;
      same *=
          clear ? 0 : 1 - each.before.pooled().naming().differsFrom(each.after.pooled().naming());
    }
    return 1 - same;
  }

  Phase phase() {
    return before.phase();
  }

  boolean renamed() {
    return !before.formation().equals(after.formation());
  }

  double shift() {
    Shape from = before.pooled().shape();
    Shape to = after.pooled().shape();
    return from.players() == to.players() ? from.outline().distanceTo(to.outline()) : Double.NaN;
  }
}
