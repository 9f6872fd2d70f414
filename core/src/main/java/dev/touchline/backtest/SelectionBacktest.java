package dev.touchline.backtest;

import dev.touchline.forecast.Statistic;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.goals.GoalValue;
import dev.touchline.lineup.goals.SelectionModel;
import dev.touchline.lineup.goals.SelectionTerm;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.EnumVector;
import dev.touchline.numeric.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Whether elevens that were expected to do better than the team's usual one did so. A match's
 * surprise is its difference in expected goals, less what the teams' earlier matches foretold.
 */
public final class SelectionBacktest {
  /** A match is scored once both teams have this many behind them. */
  private static final int FEWEST_MATCHES = 4;

  private final WalkForward replay;

  /**
   * One real eleven.
   *
   * @param gain the goal difference that it was expected to add to the team's usual one
   * @param terms how much of each {@link SelectionTerm} that is made of
   * @param regulars how many of the eleven who had started most were in it
   * @param attackers how many more of them it had than usual
   */
  public record Gain(
      TeamMatch match,
      double gain,
      EnumVector<SelectionTerm> terms,
      int regulars,
      double attackers) {}

  /**
   * How one predictor went with the surprise.
   *
   * @param realised the goals that came for each goal promised, or for each regular starter
   */
  public record Summary(String predictor, int matches, Estimate correlation, Estimate realised) {}

  /** A match as its home side saw it, with the surprise in its leads and in both sides' chances. */
  record Surprise(Gain home, Gain away, double chances, double goals, double openness) {
    double lead(ToDoubleFunction<Gain> figure) {
      return figure.applyAsDouble(home) - figure.applyAsDouble(away);
    }
  }

  public SelectionBacktest(WalkForward replay) {
    this.replay = replay;
  }

  /** Every side that has an earlier line-up, by kick-off. */
  public List<Gain> gains() {
    return WalkForward.inParallel(
        replay.cases(Pool.SQUAD), side -> gain(side.match(), side.then()));
  }

  /** The whole gain beside a plain count, then its parts. */
  public List<Summary> summaries() {
    List<Surprise> surprises = surprises();
    if (surprises.isEmpty()) {
      return List.of();
    }
    SelectionModel model = replay.lineups().figures().selectionModel();
    Function<Predicate<SelectionTerm>, ToDoubleFunction<Gain>> part =
        counted ->
            gain ->
                Stream.of(SelectionTerm.values())
                    .filter(counted)
                    .mapToDouble(term -> model.weight(term) * gain.terms.get(term))
                    .sum();
    Map<String, ToDoubleFunction<Gain>> predictors = new LinkedHashMap<>();
    predictors.put("gain", Gain::gain);
    predictors.put("regular_starters", Gain::regulars);
    predictors.put("gain_without_opponent", part.apply(term -> !term.concernsOpponent()));
    predictors.put("opponent", part.apply(SelectionTerm::concernsOpponent));
    for (SelectionTerm term : SelectionTerm.values()) {
      predictors.put(term.name().toLowerCase(Locale.ROOT), part.apply(term::equals));
    }
    return predictors.entrySet().stream()
        .map(one -> summary(one.getKey(), one.getValue(), surprises))
        .toList();
  }

  List<Surprise> surprises() {
    return replay.rounds().parallelStream().flatMap(round -> surprises(round).stream()).toList();
  }

  private static List<Surprise> surprises(WalkForward.Round round) {
    Lineups then = round.then();
    ToDoubleFunction<TeamMatch> chances =
        side -> side.sheet().hasEvents() ? then.figures().values(side).xg() : Double.NaN;
    ToDoubleFunction<TeamMatch> goals = side -> Statistic.GOALS.of(side, then.figures());
    List<TeamMatch> scored =
        round.matches().stream()
            .filter(match -> match.sides().stream().allMatch(side -> isScored(side, then)))
            .map(match -> match.seenBy(Side.HOME))
            .filter(
                home -> Double.isFinite(chances.applyAsDouble(home) + goals.applyAsDouble(home)))
            .toList();
    if (scored.isEmpty()) {
      return List.of();
    }
    TeamResiduals inChances = TeamResiduals.inLead(then.known(), chances);
    TeamResiduals inGoals = TeamResiduals.inLead(then.known(), goals);
    TeamResiduals inOpenness = TeamResiduals.inTotal(then.known(), chances);
    return scored.stream()
        .map(
            home ->
                new Surprise(
                    gain(home, then),
                    gain(home.opponent(), then),
                    inChances.of(home),
                    inGoals.of(home),
                    inOpenness.of(home)))
        .toList();
  }

  private static boolean isScored(TeamMatch side, Lineups then) {
    return side.hasLineup()
        && then.known().of(side.team().id()).stream().filter(TeamMatch::hasLineup).count()
            >= FEWEST_MATCHES;
  }

  private static Gain gain(TeamMatch side, Lineups then) {
    GoalValue value = then.goals(side.team().id(), side.opponent().team().id());
    List<PlayerId> starters = side.starters();
    EnumVector<SelectionTerm> terms = value.termsBeyondUsual(starters);
    Map<PlayerId, Integer> starts = new TreeMap<>();
    value
        .team()
        .matches()
        .forEach(match -> match.starters().forEach(id -> starts.merge(id, 1, Integer::sum)));
    long regulars =
        starts.entrySet().stream()
            .sorted(Map.Entry.<PlayerId, Integer>comparingByValue().reversed())
            .limit(SideSearch.ELEVEN)
            .filter(regular -> starters.contains(regular.getKey()))
            .count();
    ToDoubleFunction<List<PlayerId>> attackers =
        eleven ->
            (double) value.team().candidates(eleven).stream().filter(Candidate::isAttacker).count();
    double usual =
        value.team().matches().stream()
            .map(TeamMatch::starters)
            .mapToDouble(attackers)
            .average()
            .orElseThrow();
    return new Gain(
        side,
        value.model().goals(terms),
        terms,
        (int) regulars,
        attackers.applyAsDouble(starters) - usual);
  }

  private static Summary summary(
      String name, ToDoubleFunction<Gain> predictor, List<Surprise> surprises) {
    List<ByMatch.Pair> points =
        surprises.stream()
            .map(match -> new ByMatch.Pair(match.lead(predictor), match.chances))
            .toList();
    List<Estimate> fit = Bootstrap.STANDARD.estimates(points, ByMatch::correlationAndSlope);
    return new Summary(name, points.size(), fit.get(0), fit.get(1));
  }
}
