package dev.touchline.teamwork.chemistry;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.touchline.history.PlayedMatch;
import dev.touchline.match.MatchId;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Estimate;
import dev.touchline.value.MatchValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures how well chemistry predicts the threat per 90 minutes of pairs that it has not seen. */
public final class ChemistryCheck {
  private static final int FOLDS = 10;
  private static final double HELD_OUT_MINUTES = 700;

  /** Half a season has half the minutes to offer. */
  private static final double LATER_MINUTES = HELD_OUT_MINUTES / 2;

  private ChemistryCheck() {}

  /** Which pairs are predicted, and from what. */
  public enum Trial {
    /** Regular pairs, each from a model that saw neither their passes nor their shared minutes. */
    HELD_OUT_PAIRS,
    /** The second half of the matches from the first. */
    NEXT_HALF,
    /** The same, for pairs who shared less than a match in the first half. */
    NEXT_HALF_NEW_PAIRS,
    /** What neighbours prevent in the second half, from the first. */
    NEXT_HALF_DEFENDING
  }

  /** What a pair's rate is guessed to be. */
  public enum Guess {
    /** The mean rate of the regular pairs that were seen. */
    MEAN,
    /** The pair's own earlier rate, unshrunk; the mean if they had not met. */
    OWN_RATE,
    /** What is typical for where the two play. */
    POSITIONS,
    /** What their whole team's defending suggests. */
    TEAM,
    CHEMISTRY
  }

  /**
   * One way of guessing in one trial.
   *
   * @param gain the share by which its error is below the mean's; the interval resamples teams
   */
  public record Result(Trial trial, Guess guess, int pairs, double rmse, Estimate gain) {}

  /** The pairs of two spans of matches. */
  record Halves(List<Partnership> early, List<Partnership> late) {
    static Halves of(
        List<PlayedMatch> early, List<PlayedMatch> late, Function<MatchId, MatchValues> valuesOf) {
      return new Halves(Partnership.among(early, valuesOf), Partnership.among(late, valuesOf));
    }
  }

  /** What each guess says of one pair, and the rate that they turned out to have. */
  private record Case(
      TeamId team, double knownNineties, Map<Guess, Double> guesses, double actual) {
    static Case of(Partnership known, PairRates rates, double mean, double actual) {
      return new Case(
          known.team(),
          known.nineties(),
          Map.of(
              Guess.MEAN,
              mean,
              Guess.OWN_RATE,
              known.nineties() > 0 ? known.rate() : mean,
              Guess.POSITIONS,
              rates.typical(known),
              Guess.CHEMISTRY,
              rates.rate(known).value()),
          actual);
    }

    double squaredError(Guess guess) {
      return Math.pow(requireNonNull(guesses.get(guess)) - actual, 2);
    }
  }

  /** Runs the trials that have any pairs with enough shared minutes, on dated matches in order. */
  public static List<Result> run(
      List<PlayedMatch> matches, Function<MatchId, MatchValues> valuesOf, ChemistryModel model) {
    List<PlayedMatch> early = matches.subList(0, matches.size() / 2);
    List<PlayedMatch> late = matches.subList(early.size(), matches.size());
    List<Case> next = nextHalf(Halves.of(early, late, valuesOf), model);
    List<Result> results = new ArrayList<>();
    results.addAll(
        score(Trial.HELD_OUT_PAIRS, heldOut(Partnership.among(matches, valuesOf), model)));
    results.addAll(score(Trial.NEXT_HALF, next));
    results.addAll(
        score(
            Trial.NEXT_HALF_NEW_PAIRS,
            next.stream().filter(one -> one.knownNineties() < 1).toList()));
    results.addAll(
        score(
            Trial.NEXT_HALF_DEFENDING,
            defending(
                new DefendingPairs(early, valuesOf, model),
                new DefendingPairs(late, valuesOf, model))));
    return results;
  }

  /** NaN if no pair played enough in the later spans. */
  static double rootMeanSquaredError(List<Halves> halves, ChemistryModel model) {
    List<Case> cases = halves.stream().flatMap(one -> nextHalf(one, model).stream()).toList();
    return Math.sqrt(errors(cases, Guess.CHEMISTRY) / cases.size());
  }

  private static List<Case> defending(DefendingPairs early, DefendingPairs late) {
    Function<Neighbours, Partnership.Key> key =
        pair -> Partnership.Key.of(pair.team(), pair.first(), pair.second());
    Map<Partnership.Key, Neighbours> known = early.all().stream().collect(toMap(key, pair -> pair));
    List<Case> cases = new ArrayList<>();
    for (Neighbours pair : late.all()) {
      Neighbours before = known.get(key.apply(pair));
      if (before != null && Math.min(before.minutes(), pair.minutes()) >= LATER_MINUTES) {
        Map<Guess, Double> guesses =
            Map.of(
                Guess.MEAN,
                0.0,
                Guess.OWN_RATE,
                90 * before.prevented() / before.minutes(),
                Guess.TEAM,
                before.per90().value() - before.aboveTeam(),
                Guess.CHEMISTRY,
                before.per90().value());
        cases.add(
            new Case(
                pair.team(),
                before.minutes() / 90,
                guesses,
                90 * pair.prevented() / pair.minutes()));
      }
    }
    return cases;
  }

  private static List<Case> heldOut(List<Partnership> pairs, ChemistryModel model) {
    List<Case> cases = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      List<Partnership> shown = new ArrayList<>(pairs);
      List<Partnership> hidden = new ArrayList<>();
      for (int i = fold; i < pairs.size(); i += FOLDS) {
        hidden.add(shown.set(i, pairs.get(i).unseen()));
      }
      PairRates rates = new PairRates(shown, model);
      double mean = meanRate(shown, HELD_OUT_MINUTES);
      regular(hidden, HELD_OUT_MINUTES)
          .forEach(pair -> cases.add(Case.of(pair.unseen(), rates, mean, pair.rate())));
    }
    return cases;
  }

  private static List<Case> nextHalf(Halves halves, ChemistryModel model) {
    Map<Partnership.Key, Partnership> known = new HashMap<>();
    halves.early.forEach(pair -> known.put(pair.key(), pair));
    PairRates rates = new PairRates(halves.early, model);
    double mean = meanRate(halves.early, LATER_MINUTES);
    return regular(halves.late, LATER_MINUTES)
        .filter(pair -> known.containsKey(pair.key()))
        .map(pair -> Case.of(requireNonNull(known.get(pair.key())), rates, mean, pair.rate()))
        .toList();
  }

  private static Stream<Partnership> regular(List<Partnership> pairs, double minutes) {
    return pairs.stream().filter(pair -> 90 * pair.nineties() >= minutes);
  }

  private static double meanRate(List<Partnership> pairs, double minutes) {
    return regular(pairs, minutes).mapToDouble(Partnership::rate).average().orElse(Double.NaN);
  }

  private static List<Result> score(Trial trial, List<Case> cases) {
    if (cases.isEmpty()) {
      return List.of();
    }
    List<List<Case>> teams =
        List.copyOf(
            cases.stream()
                .collect(groupingBy(Case::team, TreeMap::new, Collectors.toList()))
                .values());
    List<Result> results = new ArrayList<>();
    for (Guess guess : new TreeSet<>(cases.get(0).guesses().keySet())) {
      Estimate share =
          Bootstrap.STANDARD
              .ratio(teams, team -> errors(team, guess), team -> errors(team, Guess.MEAN))
              .map(Math::sqrt);
      Estimate gain = new Estimate(1 - share.value(), 1 - share.high(), 1 - share.low());
      results.add(
          new Result(
              trial, guess, cases.size(), Math.sqrt(errors(cases, guess) / cases.size()), gain));
    }
    return results;
  }

  private static double errors(List<Case> cases, Guess guess) {
    return cases.stream().mapToDouble(one -> one.squaredError(guess)).sum();
  }
}
