package dev.touchline.backtest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.touchline.history.Squad;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The paper's brute-force choice of β, made on earlier matches only. */
public final class AlignmentSearch {
  /** The default comes first, so that it stands until another does better. */
  private static final List<Double> BETAS =
      List.of(Valuation.DEFAULT_ALIGNMENT, 0.0, 0.01, 0.02, 0.1, 0.2, 0.5, 1.0);

  private AlignmentSearch() {}

  /**
   * One value of β.
   *
   * @param beta NaN for the value that had done best before each match
   * @param changed the sides that differ from those without alignment
   */
  public record Result(double beta, int cases, Estimate wrong, int changed) {}

  private record Tried(LineupCase side, Map<Double, List<PlayerId>> sides) {
    List<PlayerId> at(double beta) {
      return requireNonNull(sides.get(beta));
    }
  }

  private record Chosen(Tried tried, double beta) {}

  /** Each value in rising order, and last the value chosen as the matches went by. */
  public static List<Result> run(WalkForward replay, Pool pool) {
    Map<Double, Integer> misses = new HashMap<>();
    Map<Lineups, List<LineupCase>> rounds =
        replay.cases(pool).stream()
            .collect(groupingBy(LineupCase::then, LinkedHashMap::new, Collectors.toList()));
    List<Chosen> chosen = new ArrayList<>();
    for (List<LineupCase> round : rounds.values()) {
      double best =
          Collections.min(BETAS, Comparator.comparingInt(beta -> misses.getOrDefault(beta, 0)));
      for (Tried tried :
          round.parallelStream()
              .filter(LineupCase::hasEvents)
              .map(AlignmentSearch::tryAll)
              .toList()) {
        chosen.add(new Chosen(tried, best));
        BETAS.forEach(beta -> misses.merge(beta, tried.side().wrong(tried.at(beta)), Integer::sum));
      }
    }
    if (chosen.isEmpty()) {
      return List.of();
    }
    List<Result> results = new ArrayList<>();
    for (double beta : new TreeSet<>(BETAS)) {
      results.add(result(beta, chosen.stream().map(one -> new Chosen(one.tried(), beta)).toList()));
    }
    results.add(result(Double.NaN, chosen));
    return results;
  }

  private static Tried tryAll(LineupCase side) {
    Squad squad = new Squad(side.earlier());
    Valuation valuation = side.valuation();
    Map<Double, List<PlayerId>> sides = new HashMap<>();
    BETAS.forEach(
        beta ->
            sides.put(
                beta,
                PaperSelection.best(
                        Bounds.PAPER, valuation.by(Objective.PAIRS, side.players(), beta), squad)
                    .players()));
    return new Tried(side, sides);
  }

  private static Result result(double beta, List<Chosen> cases) {
    return new Result(
        beta,
        cases.size(),
        ByMatch.mean(
            cases,
            one -> one.tried().side().match().sheet(),
            one -> one.tried().side().wrong(one.tried().at(one.beta()))),
        (int)
            cases.stream()
                .filter(one -> !one.tried().at(one.beta()).equals(one.tried().at(0)))
                .count());
  }
}
