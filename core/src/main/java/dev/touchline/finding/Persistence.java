package dev.touchline.finding;

import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.TDistribution;
import org.jspecify.annotations.Nullable;

/**
 * How likely each team of a competition is to be above the norm over its next matches.
 *
 * <p>A measure's ratio of variance between teams to noise is its prior's, times a factor that all
 * the competition's measures share, times a factor of its own. Both are learnt from the matches, so
 * where teams do not differ every ratio falls to nothing. A team's own level then follows from a
 * Kalman filter over its matches, in which older ones fade.
 */
public final class Persistence {
  /** The factors that are tried, as powers of two. */
  private static final double[] OCTAVES =
      IntStream.rangeClosed(-20, 8).mapToDouble(step -> step / 2.0).toArray();

  /** Standard deviations, in octaves, of a measure's own factor and of the competition's. */
  private static final double MEASURE_SPREAD = 1;

  private static final double COMPETITION_SPREAD = 0.7;

  /** The prior chance that a competition is nothing like those that the model was fitted on. */
  private static final double UNLIKE = 0.1;

  /** Measures overlap, so each counts as this much of an independent witness. */
  private static final double WITNESS = 0.4;

  /** Teams change coaches and lose players, so surprises have heavier tails than a normal's. */
  private static final TDistribution SURPRISE = new TDistribution(8);

  private static final double DAYS_BETWEEN_MATCHES = 7;

  private final PersistenceModel model;
  private final Map<Measure, Map<TeamId, Double>> scores = new HashMap<>();

  /** Takes one competition's performances, earliest first. */
  public Persistence(List<Performance> known, PersistenceModel model) {
    this.model = model;
    ToDoubleFunction<Performance> luck = Decomposition.luckWithTheScore(known);
    Map<Measure, Decomposition> parts = new LinkedHashMap<>();
    for (Measure measure : Measures.ALL) {
      if (measure.theme() != null) {
        Decomposition.of(known, measure, model.of(measure), luck)
            .ifPresent(one -> parts.put(measure, one));
      }
    }
    Map<Measure, double[]> likelihoods = new LinkedHashMap<>();
    parts.forEach(
        (measure, one) -> likelihoods.put(measure, likelihoods(one, model.of(measure).team())));
    double shared = sharedOctave(likelihoods.values());
    likelihoods.forEach(
        (measure, likelihood) -> {
          double ratio =
              model.of(measure).team() * Math.pow(2, meanOctave(posterior(likelihood, shared)));
          scores.put(
              measure,
              standardScores(
                  Objects.requireNonNull(parts.get(measure)), ratio, model.of(measure).opponent()));
        });
  }

  /** An even chance for a team or a measure of which nothing is known. */
  double probabilityAbove(TeamId team, Measure measure) {
    return probability(standardScore(team, measure), model.confidence());
  }

  double standardScore(TeamId team, Measure measure) {
    return scores.getOrDefault(measure, Map.of()).getOrDefault(team, 0.0);
  }

  static double probability(double standardScore, double confidence) {
    return SURPRISE.cumulativeProbability(confidence * standardScore);
  }

  private static double[] likelihoods(Decomposition parts, double priorRatio) {
    return relative(
        Arrays.stream(OCTAVES)
            .map(octave -> parts.teams.logLikelihood(priorRatio * Math.pow(2, octave)))
            .toArray());
  }

  private static double sharedOctave(Collection<double[]> likelihoods) {
    double[] logPosterior = new double[OCTAVES.length];
    for (int step = 0; step < OCTAVES.length; step++) {
      double octave = OCTAVES[step];
      double alike = (1 - UNLIKE) * bell(octave, COMPETITION_SPREAD);
      logPosterior[step] = Math.log(alike + UNLIKE * (octave <= 0 ? 1 : alike) / OCTAVES.length);
      for (double[] likelihood : likelihoods) {
        logPosterior[step] +=
            WITNESS * Math.log(Arrays.stream(posterior(likelihood, octave)).sum());
      }
    }
    return meanOctave(relative(logPosterior));
  }

  /** The likelihood times a prior about the competition's factor. It sums to the evidence. */
  private static double[] posterior(double[] likelihood, double shared) {
    double[] prior =
        Arrays.stream(OCTAVES).map(octave -> bell(octave - shared, MEASURE_SPREAD)).toArray();
    double total = Arrays.stream(prior).sum();
    Arrays.setAll(prior, step -> prior[step] * likelihood[step] / total);
    return prior;
  }

  private static double bell(double distance, double spread) {
    return Math.exp(-distance * distance / (2 * spread * spread));
  }

  /** From logs to weights of which the greatest is 1. */
  private static double[] relative(double[] logs) {
    double greatest = Arrays.stream(logs).max().orElseThrow();
    return Arrays.stream(logs).map(log -> Math.exp(log - greatest)).toArray();
  }

  private static double meanOctave(double[] weights) {
    double sum =
        IntStream.range(0, weights.length).mapToDouble(step -> weights[step] * OCTAVES[step]).sum();
    return sum / Arrays.stream(weights).sum();
  }

  /** Each team's expected difference from the norm, over the spread of what may happen. */
  private Map<TeamId, Double> standardScores(
      Decomposition parts, double ratio, double opponentRatio) {
    double mean = parts.teams.grandMean(ratio);
    double noise = parts.noise(ratio);
    Map<TeamId, Level> levels = new HashMap<>();
    for (int row = 0; row < parts.rows.size(); row++) {
      Performance played = parts.rows.get(row);
      levels
          .computeIfAbsent(played.team(), team -> new Level(ratio))
          .observe(
              played.match(),
              (parts.adjusted[row] - mean) / noise,
              parts.weights[row],
              parts.opponentVariance[row]);
    }
    Map<TeamId, Double> standard = new HashMap<>();
    levels.forEach((team, level) -> standard.put(team, level.standardScore(opponentRatio)));
    return standard;
  }

  /** A team's level on one measure, in standard deviations of the noise. It drifts as an AR(1). */
  private final class Level {
    private final double ratio;
    private double mean;
    private double variance;
    private double weight;
    private int matches;
    private @Nullable Instant latest;

    Level(double ratio) {
      this.ratio = ratio;
      variance = ratio;
    }

    void observe(MatchSheet match, double value, double valueWeight, double opponentVariance) {
      Instant kickOff = match.kickOff();
      drift(
          latest == null || kickOff == null
              ? DAYS_BETWEEN_MATCHES
              : (double) Duration.between(latest, kickOff).toDays());
      double gain = variance / (variance + 1 / valueWeight + opponentVariance);
      mean += gain * (value - mean);
      variance *= 1 - gain;
      weight += valueWeight;
      matches++;
      latest = kickOff;
    }

    private void drift(double days) {
      double kept = Math.exp(-Math.abs(days) / model.memoryDays());
      mean *= kept;
      variance = kept * kept * variance + (1 - kept * kept) * ratio;
    }

    /** Of the mean of its next matches, whose middle it first drifts to. */
    double standardScore(double opponentRatio) {
      drift(DAYS_BETWEEN_MATCHES * (Finding.HORIZON + 1) / 2);
      return mean / Math.sqrt(variance + (matches / weight + opponentRatio) / Finding.HORIZON);
    }
  }
}
