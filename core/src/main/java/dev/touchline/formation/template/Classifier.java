package dev.touchline.formation.template;

import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Pairing;
import dev.touchline.formation.shape.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the likeliest template for a window, all templates being equally likely beforehand. */
public final class Classifier {
  /** A template this far behind in log-likelihood has no chance, so its estimate is not refined. */
  private static final double HOPELESS = 6;

  /** A distance between mean positions beyond which a template is not close. */
  private static final double FARTHEST = 0.45;

  private record Ranked(Template template, double logLikelihood) {}

  private final List<Template> templates;

  public Classifier(TemplateLibrary library) {
    templates = library.withShortSides();
  }

  public Reading classify(Shape observed) {
    List<Ranked> ranked = rank(observed);
    if (ranked.isEmpty()) {
      return Reading.NONE;
    }
    Ranked best = ranked.get(0);
    double total = ranked.stream().mapToDouble(score -> odds(score, best)).sum();
    boolean close =
        new Pairing(points(best.template().shape()), points(observed)).distance() <= FARTHEST;
    Ranked next = ranked.size() > 1 ? ranked.get(1) : null;
    return new Reading(
        best.template().number(),
        close ? best.template().formation() : Naming.UNKNOWN,
        1 / total,
        next == null ? 0 : next.template().number(),
        next == null ? Naming.UNKNOWN : next.template().formation(),
        next == null ? 0 : odds(next, best) / total,
        best.logLikelihood());
  }

  private List<Ranked> rank(Shape observed) {
    List<Template> candidates =
        templates.stream().filter(each -> each.shape().players() == observed.players()).toList();
    List<Likelihood> likelihoods =
        candidates.stream().map(each -> new Likelihood(observed, each.shape())).toList();
    double[] estimates = likelihoods.stream().mapToDouble(Likelihood::estimate).toArray();
    double top = Double.NEGATIVE_INFINITY;
    for (double estimate : estimates) {
      top = Math.max(top, estimate);
    }
    List<Ranked> scores = new ArrayList<>();
    for (int index = 0; index < estimates.length; index++) {
      boolean contends = estimates[index] > top - HOPELESS;
      double value = contends ? likelihoods.get(index).maximum() : estimates[index];
      scores.add(new Ranked(candidates.get(index), value));
    }
    scores.sort(Comparator.comparingDouble(Ranked::logLikelihood).reversed());
    return scores;
  }

  private static double odds(Ranked score, Ranked best) {
    return Math.exp(score.logLikelihood() - best.logLikelihood());
  }

  private static Shape points(Shape shape) {
    return new Shape(shape.spots().stream().map(spot -> spot.withSpread(Covariance.ZERO)).toList());
  }
}
