package dev.touchline.backtest;

import dev.touchline.forecast.ForecastMethod;
import dev.touchline.forecast.ForecastModel;
import dev.touchline.forecast.Statistic;
import dev.touchline.history.Competition;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Squad;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.search.Eleven;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.numeric.Estimate;
import dev.touchline.teamwork.chemistry.Chemistry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The evidence for each selection objective, picking from the match-day squad in the paper's lines.
 */
public final class ObjectiveComparison {
  /** Chemistry is fitted afresh each time a competition has this many more matches. */
  private static final int REFIT_EVERY = 10;

  private final Function<List<PlayedMatch>, Chemistry> chemistryOf;
  private final Map<Competition, Fitted> chemistry = new HashMap<>();

  /**
   * One objective.
   *
   * @param wrong real starters that its best side leaves out
   * @param goals the correlation of the real eleven's value with the goals that it scored
   * @param surprise the correlation of the real eleven's value, against the best side's, with how
   *     far its goal difference beat the Dixon-Coles forecast: whether following it would help
   */
  public record Result(
      Objective objective,
      BacktestMode basis,
      int cases,
      Estimate wrong,
      Estimate goals,
      Estimate surprise) {}

  private record Fitted(int matches, Chemistry chemistry) {}

  private record Judged(
      MatchSheet match, int wrong, double value, double share, double goals, double surprise) {}

  private ObjectiveComparison(Function<List<PlayedMatch>, Chemistry> chemistryOf) {
    this.chemistryOf = chemistryOf;
  }

  public static List<Result> run(
      WalkForward replay, ForecastModel model, Function<List<PlayedMatch>, Chemistry> chemistryOf) {
    Map<MatchId, Double> homeSurprise = new HashMap<>();
    for (ScoredForecast scored :
        new ForecastBacktest(WalkForward.of(replay.lineups()), model, KnownElevens.NONE, 0)
            .forecasts(List.of(ForecastMethod.DIXON_COLES))) {
      double excess = scored.seen(Statistic.GOALS) - scored.outlook().goals();
      homeSurprise.merge(
          scored.sheet().id(), scored.match().side() == Side.HOME ? excess : -excess, Double::sum);
    }
    ObjectiveComparison comparison = new ObjectiveComparison(chemistryOf);
    List<LineupCase> cases =
        replay.cases(Pool.SQUAD).stream().filter(LineupCase::hasEvents).toList();
    List<Result> results = new ArrayList<>();
    for (Objective objective : Objective.values()) {
      List<Judged> judged =
          cases.stream()
              .map(
                  side ->
                      comparison.judge(
                          objective,
                          side,
                          homeSurprise.getOrDefault(side.match().sheet().id(), Double.NaN)))
              .toList();
      results.add(
          new Result(
              objective,
              replay.mode(),
              judged.size(),
              ByMatch.mean(judged, Judged::match, Judged::wrong),
              ByMatch.correlation(judged, Judged::match, Judged::value, Judged::goals),
              ByMatch.correlation(judged, Judged::match, Judged::share, Judged::surprise)));
    }
    return cases.isEmpty() ? List.of() : results;
  }

  private Judged judge(Objective objective, LineupCase side, double homeSurprise) {
    double goals = Statistic.GOALS.of(side.match(), side.then().figures());
    double surprise = side.match().side() == Side.HOME ? homeSurprise : -homeSurprise;
    List<PlayerId> starters = side.match().starters();
    SideValue value = value(objective, side);
    Eleven best = PaperSelection.best(Bounds.PAPER, value, new Squad(side.earlier()));
    double real = value.of(starters);
    boolean isRate = objective == Objective.GOALS || objective == Objective.CHEMISTRY;
    return new Judged(
        side.match().sheet(),
        side.wrong(best.players()),
        // Counts grow through a season, so they are compared per match.
        isRate ? real : real / side.then().known().latestSeasonOf(side.team()).size(),
        objective == Objective.GOALS ? real - best.value() : real / best.value(),
        goals,
        surprise);
  }

  private SideValue value(Objective objective, LineupCase side) {
    return switch (objective) {
      case GOALS -> side.then().goals(side.team(), null).among(side.players(), player -> 0);
      case CHEMISTRY ->
          SideValue.ofPairs(side.players(), chemistry(side).among(side.team(), side.players()));
      default -> side.valuation().by(objective, side.players(), Valuation.DEFAULT_ALIGNMENT);
    };
  }

  private Chemistry chemistry(LineupCase side) {
    List<PlayedMatch> known = side.then().known().of(side.competition());
    Fitted fitted = chemistry.get(side.competition());
    if (fitted == null
        || known.size() >= fitted.matches() + REFIT_EVERY
        || !fitted.chemistry().knows(side.match().team().id())) {
      fitted = new Fitted(known.size(), chemistryOf.apply(known));
      chemistry.put(side.competition(), fitted);
    }
    return fitted.chemistry();
  }
}
