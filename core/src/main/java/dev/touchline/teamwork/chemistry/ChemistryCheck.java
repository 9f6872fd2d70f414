package dev.touchline.teamwork.chemistry;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.MatchId;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Estimate;
import dev.touchline.teamwork.MatchMoves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
    NEXT_HALF_NEW_PAIRS
  }

  /** What a pair's rate is guessed to be. */
  public enum Guess {
    /** The mean rate of the regular pairs that were seen. */
    MEAN,
    /** The pair's own earlier rate, unshrunk; the mean if they had not met. */
    OWN_RATE,
    /** What is typical for where the two play. */
    POSITIONS,
    CHEMISTRY
  }

  /**
   * One way of guessing in one trial.
   *
   * @param gain the share by which its error is below the mean's; the interval resamples teams
   */
  public record Result(Trial trial, Guess guess, int pairs, double rmse, Estimate gain) {}

  private record Case(Partnership known, ChemistryModel model, double mean, double actual) {
    double squaredError(Guess guess) {
      double rate =
          switch (guess) {
            case MEAN -> mean;
            case OWN_RATE -> known.nineties() > 0 ? known.rate() : mean;
            case POSITIONS -> model.typical(known);
            case CHEMISTRY -> model.rate(known).value();
          };
      return (rate - actual) * (rate - actual);
    }
  }

  /** Runs the trials that have any pairs with enough shared minutes. */
  public static List<Result> run(History history, Function<MatchId, MatchMoves> movesOf) {
    List<PlayedMatch> early = new ArrayList<>();
    List<PlayedMatch> late = new ArrayList<>();
    for (PlayedMatch match : history.dated().matches()) {
      Competition competition = Competition.of(match.sheet());
      History known = history.knownAt(requireNonNull(match.sheet().kickOff()));
      (2 * known.of(competition).size() < history.of(competition).size() ? early : late).add(match);
    }
    List<Case> next = nextHalf(new Chemistry(early, movesOf), new Chemistry(late, movesOf));
    List<Result> results = new ArrayList<>();
    results.addAll(
        score(
            Trial.HELD_OUT_PAIRS,
            heldOut(new Chemistry(history.matches(), movesOf).partnerships())));
    results.addAll(score(Trial.NEXT_HALF, next));
    results.addAll(
        score(
            Trial.NEXT_HALF_NEW_PAIRS,
            next.stream().filter(one -> one.known().nineties() < 1).toList()));
    return results;
  }

  private static List<Case> heldOut(List<Partnership> pairs) {
    List<Case> cases = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      List<Partnership> shown = new ArrayList<>(pairs);
      List<Partnership> hidden = new ArrayList<>();
      for (int i = fold; i < pairs.size(); i += FOLDS) {
        hidden.add(shown.set(i, pairs.get(i).unseen()));
      }
      ChemistryModel model = new ChemistryModel(shown);
      double mean = meanRate(shown, HELD_OUT_MINUTES);
      regular(hidden, HELD_OUT_MINUTES)
          .forEach(pair -> cases.add(new Case(pair.unseen(), model, mean, pair.rate())));
    }
    return cases;
  }

  private static List<Case> nextHalf(Chemistry early, Chemistry late) {
    Map<Partnership.Key, Partnership> known = new HashMap<>();
    early.partnerships().forEach(pair -> known.put(pair.key(), pair));
    double mean = meanRate(early.partnerships(), LATER_MINUTES);
    return regular(late.partnerships(), LATER_MINUTES)
        .filter(pair -> known.containsKey(pair.key()))
        .map(
            pair ->
                new Case(requireNonNull(known.get(pair.key())), early.model(), mean, pair.rate()))
        .toList();
  }

  private static Stream<Partnership> regular(List<Partnership> pairs, double minutes) {
    return pairs.stream().filter(pair -> 90 * pair.nineties() >= minutes);
  }

  private static double meanRate(List<Partnership> pairs, double minutes) {
    return regular(pairs, minutes).mapToDouble(Partnership::rate).average().orElse(Double.NaN);
  }

  private static List<Result> score(Trial trial, List<Case> cases) {
    List<List<Case>> teams =
        List.copyOf(
            cases.stream()
                .collect(groupingBy(one -> one.known().team(), TreeMap::new, Collectors.toList()))
                .values());
    List<Result> results = new ArrayList<>();
    for (Guess guess : cases.isEmpty() ? new Guess[0] : Guess.values()) {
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
