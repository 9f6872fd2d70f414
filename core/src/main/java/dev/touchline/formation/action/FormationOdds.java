package dev.touchline.formation.action;

import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.FormationFamily;
import dev.touchline.formation.name.Naming;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** How likely each formation is for some play. */
public final class FormationOdds {
  private final List<Formation> formations;
  private final double[] prior;
  private final double[] posterior;

  FormationOdds(List<Formation> formations, double[] prior, double[] logLikelihoods) {
    this.formations = formations;
    this.prior = prior;
    double top = DoubleStream.of(logLikelihoods).max().orElseThrow();
    double[] odds = new double[prior.length];
    Arrays.setAll(odds, index -> prior[index] * Math.exp(logLikelihoods[index] - top));
    double total = DoubleStream.of(odds).sum();
    posterior = DoubleStream.of(odds).map(each -> each / total).toArray();
  }

  /** The likeliest formation of the likeliest family, once the back line has been settled. */
  public Formation likeliest() {
    boolean three = of(FormationFamily.BACK_THREE) > 0.5;
    return formations.stream()
        .filter(formation -> (formation.family() == FormationFamily.BACK_THREE) == three)
        .max(
            Comparator.comparingDouble((Formation formation) -> of(formation.family()))
                .thenComparingDouble(this::of))
        .orElseThrow();
  }

  public Naming naming() {
    Formation first = likeliest();
    Formation second =
        formations.stream()
            .filter(formation -> !formation.equals(first))
            .max(Comparator.comparingDouble(this::of))
            .orElseThrow();
    return new Naming(first.name(), of(first), second.name(), of(second), first.outfieldRoles());
  }

  public double of(Formation formation) {
    return posterior[formations.indexOf(formation)];
  }

  public double of(FormationFamily family) {
    double sum = 0;
    for (int index = 0; index < posterior.length; index++) {
      sum += formations.get(index).family() == family ? posterior[index] : 0;
    }
    return sum;
  }

  /**
   * The Bayes factor for this play and some later play having formations of different families,
   * against their having the same one.
   */
  public double evidenceOfChange(FormationOdds later) {
    double same = 0;
    double different = 0;
    for (FormationFamily family : FormationFamily.values()) {
      double before = 0;
      for (int index = 0; index < prior.length; index++) {
        before += formations.get(index).family() == family ? prior[index] : 0;
      }
      if (before > 0) {
        same += of(family) * later.of(family) / before;
        different += of(family) * (1 - later.of(family)) / (1 - before);
      }
    }
    return different / Math.max(same, Double.MIN_NORMAL);
  }
}
