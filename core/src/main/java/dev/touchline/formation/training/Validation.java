package dev.touchline.formation.training;

import dev.touchline.formation.template.Classifier;
import dev.touchline.formation.template.Reading;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.PairTable;
import dev.touchline.numeric.Partitions;
import dev.touchline.numeric.Ward;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Evidence for a number of templates. The matches are dealt into folds, and each fold is left out
 * in turn. It is matches that are resampled, because one match's windows are much alike.
 */
public final class Validation {
  private static final int FOLDS = 5;
  private static final int FEWEST_MATCHES = 3;

  /** Keeps the work to seconds. */
  private static final int MOST_SAMPLES = 2000;

  /**
   * How well a number of templates does; higher is better throughout.
   *
   * @param stability the adjusted Rand index between clusters with and without a fold
   * @param heldOutLogLikelihood per left-out window, under its likeliest template less the log of
   *     their number, so that more templates do not win by default
   * @param heldOutNamed the share of left-out windows that have a close template
   */
  public record Score(
      int templates,
      double silhouette,
      double stability,
      double heldOutLogLikelihood,
      double heldOutNamed) {}

  private record Fold(List<Integer> kept, Ward tree, List<Sample> leftOut) {}

  private final List<Sample> samples;
  private final PairTable squared;
  private final Ward whole;
  private final List<Fold> folds = new ArrayList<>();

  public Validation(List<Sample> all) {
    samples = Draw.atMost(MOST_SAMPLES, all.stream().filter(Sample::isUsable).toList());
    List<String> matches =
        Draw.shuffled(samples.stream().map(Sample::match).distinct().toList(), 1);
    if (matches.size() < FEWEST_MATCHES) {
      throw new RefusedException(
          ("Leaving matches out takes at least " + FEWEST_MATCHES + " with observations, and there")
              + (matches.size() == 1 ? " is " : " are ")
              + (matches.size() + "."));
    }
    squared = Distances.among(Trainer.shapes(samples));
    whole = Ward.cluster(squared.copy());
    int count = Math.min(FOLDS, matches.size());
    for (int fold = 0; fold < count; fold++) {
      int size = matches.size();
      folds.add(
          without(Set.copyOf(matches.subList(fold * size / count, (fold + 1) * size / count))));
    }
  }

  /** The most templates that the samples can bear. */
  public int mostTemplates() {
    return samples.size() / Trainer.FEWEST_PER_TEMPLATE;
  }

  /** For two templates or more. */
  public Score score(int templates) {
    Trainer.checkEnough(samples.size(), templates);
    int[] labels = whole.cut(templates);
    double stability = 0;
    List<Reading> readings = new ArrayList<>();
    for (Fold fold : folds) {
      int[] own = fold.tree.cut(Math.min(templates, fold.kept.size()));
      int[] withAll = fold.kept.stream().mapToInt(index -> labels[index]).toArray();
      stability += Partitions.agreement(own, withAll) / folds.size();
      List<Sample> kept = fold.kept.stream().map(samples::get).toList();
      Classifier classifier =
          new Classifier(
              new TemplateLibrary("a fold", Trainer.templates(Trainer.groups(kept, own))));
      readings.addAll(
          fold.leftOut.parallelStream()
              .map(sample -> classifier.classify(sample.shape()))
              .toList());
    }
    double fit = readings.stream().mapToDouble(Reading::logLikelihood).average().orElseThrow();
    return new Score(
        templates,
        Partitions.silhouette(squared, labels),
        stability,
        fit - Math.log(templates),
        readings.stream().filter(Reading::known).count() / (double) readings.size());
  }

  private Fold without(Set<String> matches) {
    int[] kept =
        IntStream.range(0, samples.size())
            .filter(index -> !matches.contains(samples.get(index).match()))
            .toArray();
    return new Fold(
        IntStream.of(kept).boxed().toList(),
        Ward.cluster(squared.among(kept)),
        samples.stream().filter(sample -> matches.contains(sample.match())).toList());
  }
}
