package dev.touchline.finding;

import dev.touchline.finding.PersistenceModel.Prior;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.history.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Fits the {@link PersistenceModel} to whole seasons, each a list of performances in order. */
public final class PersistenceFit {
  private static final Prior START = new Prior(0.15, 0.1, 0, 0);
  private static final int SWEEPS = 3;

  /** A measure is fitted only where so many sides record it. */
  private static final int FEWEST_SIDES = 100;

  private static final double LEAST_RATIO = 0.005;
  private static final double GREATEST_RATIO = 5;
  private static final int ROUNDS_APART = 2;
  private static final double STEP = 1.03;
  private static final List<Double> MEMORY_DAYS = List.of(250.0, 500.0, 1000.0, 2000.0);

  /** Confidence is fitted on forecasts at least this bold, since only those become findings. */
  private static final double BOLD = 0.7;

  /** Forecasts' standard scores, signed so that the positive ones came true. */
  private record Outcomes(List<Double> scores) {
    double logLoss(double confidence) {
      return scores.stream()
          .mapToDouble(score -> -Math.log(Persistence.probability(score, confidence)))
          .average()
          .orElse(Double.NaN);
    }

    double bestConfidence() {
      Outcomes bold =
          new Outcomes(scores.stream().filter(score -> Math.abs(score) >= BOLD).toList());
      return bold.scores.isEmpty() ? 1 : best(confidence -> -bold.logLoss(confidence), 0.3, 2);
    }
  }

  private PersistenceFit() {}

  public static PersistenceModel fit(List<List<Performance>> seasons) {
    List<ToDoubleFunction<Performance>> luck =
        seasons.stream().map(Decomposition::luckWithTheScore).toList();
    SortedMap<String, Prior> priors = new TreeMap<>();
    for (Measure measure : Measures.ALL) {
      long sides =
          seasons.stream().flatMap(List::stream).filter(one -> one.exposure(measure) > 0).count();
      if (measure.theme() != null && sides >= FEWEST_SIDES) {
        prior(measure, seasons, luck).ifPresent(prior -> priors.put(measure.name(), prior));
      }
    }
    Prior usual = new Prior(median(priors, Prior::team), median(priors, Prior::opponent), 0, 0);
    PersistenceModel best = null;
    double leastLoss = Double.POSITIVE_INFINITY;
    for (double days : MEMORY_DAYS) {
      Outcomes outcomes = forward(seasons, new PersistenceModel(days, 1, usual, priors));
      double confidence = outcomes.bestConfidence();
      if (best == null || outcomes.logLoss(confidence) < leastLoss) {
        best = new PersistenceModel(days, confidence, usual, priors);
        leastLoss = outcomes.logLoss(confidence);
      }
    }
    return Objects.requireNonNull(best);
  }

  /** The log loss of forecasts that each team is above the norm in some later matches. */
  public static double logLoss(
      PersistenceModel model, List<Performance> known, List<Performance> later) {
    Persistence persistence = new Persistence(known, model);
    Profile profile = new Profile(later);
    List<Double> scores =
        Measures.ALL.stream()
            .filter(measure -> measure.theme() != null)
            .flatMap(measure -> profile.of(measure).stream())
            .map(entry -> score(persistence, entry))
            .toList();
    return new Outcomes(scores).logLoss(model.confidence());
  }

  private static Optional<Prior> prior(
      Measure measure, List<List<Performance>> seasons, List<ToDoubleFunction<Performance>> luck) {
    Prior prior = START;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      List<Decomposition> parts = new ArrayList<>();
      Slope home = new Slope();
      Slope lead = new Slope();
      for (int season = 0; season < seasons.size(); season++) {
        ToDoubleFunction<Performance> lucky = luck.get(season);
        Decomposition.of(seasons.get(season), measure, prior, lucky)
            .ifPresent(
                one -> {
                  parts.add(one);
                  home.add(one, Performance::venue);
                  lead.add(one, lucky);
                });
      }
      if (parts.isEmpty()) {
        return Optional.empty();
      }
      prior =
          new Prior(
              ratio(parts, one -> one.teams),
              ratio(parts, one -> one.opponents),
              prior.home() + home.value(),
              prior.lead() + lead.value());
    }
    return Optional.of(prior);
  }

  /** Weighted least squares of the residuals on one feature, through zero. */
  private static final class Slope {
    private double product;
    private double square;

    void add(Decomposition parts, ToDoubleFunction<Performance> feature) {
      for (int row = 0; row < parts.rows.size(); row++) {
        double x = feature.applyAsDouble(parts.rows.get(row));
        product += parts.weights[row] * x * parts.residuals[row];
        square += parts.weights[row] * x * x;
      }
    }

    double value() {
      return square == 0 ? 0 : product / square;
    }
  }

  private static double ratio(
      List<Decomposition> seasons, Function<Decomposition, RandomEffects> groups) {
    return best(
        ratio -> seasons.stream().mapToDouble(one -> groups.apply(one).logLikelihood(ratio)).sum(),
        LEAST_RATIO,
        GREATEST_RATIO);
  }

  /** The best of a geometric series of candidates. */
  private static double best(DoubleUnaryOperator merit, double least, double greatest) {
    return DoubleStream.iterate(
            least, candidate -> candidate <= greatest, candidate -> STEP * candidate)
        .mapToObj(candidate -> Map.entry(candidate, merit.applyAsDouble(candidate)))
        .max(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  private static double median(SortedMap<String, Prior> priors, ToDoubleFunction<Prior> part) {
    double[] sorted = priors.values().stream().mapToDouble(part).sorted().toArray();
    return sorted.length == 0 ? part.applyAsDouble(START) : sorted[sorted.length / 2];
  }

  /** Forecasts of what stood out, since only that is ever told, from each team's last matches. */
  private static Outcomes forward(List<List<Performance>> seasons, PersistenceModel model) {
    List<Double> scores = new ArrayList<>();
    for (List<Performance> season : seasons) {
      for (Checkpoint point : Checkpoint.through(season, ROUNDS_APART)) {
        List<Performance> earlier = point.earlier(season);
        Persistence persistence = new Persistence(earlier, model);
        FindingEngine engine =
            new FindingEngine(
                Profile.of(Scope.ALL.withLast(Finding.HORIZON), earlier), persistence);
        Performance.byTeam(earlier).keySet().stream()
            .flatMap(team -> engine.standingOut(team).stream())
            .flatMap(entry -> point.later().find(entry.team(), entry.measure()).stream())
            .forEach(later -> scores.add(score(persistence, later)));
      }
    }
    return new Outcomes(scores);
  }

  private static double score(Persistence persistence, Profile.Entry later) {
    return (later.isAbove() ? 1 : -1) * persistence.standardScore(later.team(), later.measure());
  }
}
