package dev.touchline.backtest;

import static java.util.stream.Collectors.groupingBy;

import dev.touchline.history.Squad;
import dev.touchline.history.Team;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.prediction.StartModel;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How near each method comes to the managers' sides: the paper's second experiment. */
public record LineupBacktest(WalkForward replay, Pool pool) {
  /** More minutes than any career has, so that having started last outranks them all. */
  private static final double STARTED_LAST = 1e5;

  /** One method's side for one match, and how many real starters it leaves out. */
  public record Guess(
      MatchSheet match, Team team, LineupMethod method, List<PlayerId> players, int wrong) {}

  /**
   * One method's mean number of wrong starters, and the share of sides that it had wholly right.
   */
  public record Summary(
      LineupMethod method,
      Pool pool,
      BacktestMode basis,
      int cases,
      Estimate wrong,
      double exact) {}

  /** The methods that can be run in this mode. */
  public List<LineupMethod> methods() {
    return Stream.of(LineupMethod.values()).filter(this::canRun).toList();
  }

  /** By method and then by kick-off. The paper's methods skip a team that has no earlier events. */
  public List<Guess> guesses(List<LineupMethod> methods) {
    if (!methods.stream().allMatch(this::canRun)) {
      throw new RefusedException("Only most_minutes and the paper's methods can be run in sample.");
    }
    List<LineupCase> cases = replay.cases(pool);
    List<Guess> guesses = new ArrayList<>();
    for (LineupMethod method : methods) {
      List<LineupCase> possible =
          cases.stream().filter(side -> method.objective().isEmpty() || side.hasEvents()).toList();
      guesses.addAll(WalkForward.inParallel(possible, side -> guess(side, method)));
    }
    return guesses;
  }

  /** For those of the methods that have any case. */
  public List<Summary> summaries(List<LineupMethod> methods) {
    Map<LineupMethod, List<Guess>> byMethod =
        guesses(methods).stream()
            .collect(groupingBy(Guess::method, TreeMap::new, Collectors.toList()));
    return byMethod.values().stream().map(this::summary).toList();
  }

  /** Every player's stated chance of starting against what happened. */
  public List<Reliability> reliability() {
    List<Reliability.Claim> claims = new ArrayList<>();
    for (LineupCase side : replay.cases(pool)) {
      List<PlayerId> starters = side.match().starters();
      for (Prediction.Chance chance : side.then().predict(side.startCase()).chances()) {
        claims.add(
            new Reliability.Claim(
                side.match().sheet(),
                chance.probability(),
                starters.contains(chance.player().id())));
      }
    }
    return Reliability.of(claims);
  }

  /** What the model of starts learns from and is scored on, in both pools. */
  public static List<StartModel.Example> examples(WalkForward replay) {
    return Stream.of(Pool.values())
        .flatMap(kind -> replay.cases(kind).stream())
        .map(side -> new StartModel.Example(side.startCase(), side.match().starters()))
        .toList();
  }

  private Summary summary(List<Guess> guesses) {
    return new Summary(
        guesses.get(0).method(),
        pool,
        replay.mode(),
        guesses.size(),
        ByMatch.mean(guesses, Guess::match, Guess::wrong),
        (double) guesses.stream().filter(guess -> guess.wrong() == 0).count() / guesses.size());
  }

  private boolean canRun(LineupMethod method) {
    return replay.mode() == BacktestMode.FORWARD
        || (method != LineupMethod.PREVIOUS && method != LineupMethod.PREDICTED);
  }

  private static Guess guess(LineupCase side, LineupMethod method) {
    List<PlayerId> players =
        method == LineupMethod.PREDICTED
            ? side.then().predict(side.startCase()).eleven()
            : inLines(side, method);
    return new Guess(
        side.match().sheet(), Team.of(side.match().team()), method, players, side.wrong(players));
  }

  private static List<PlayerId> inLines(LineupCase side, LineupMethod method) {
    Squad squad = new Squad(side.earlier());
    SideValue value =
        method
            .objective()
            .map(
                objective ->
                    side.valuation().by(objective, side.players(), Valuation.DEFAULT_ALIGNMENT))
            .orElseGet(() -> byMinutes(side, method == LineupMethod.PREVIOUS));
    return PaperSelection.best(
            method == LineupMethod.PREVIOUS ? Bounds.ANY : Bounds.PAPER, value, squad)
        .players();
  }

  private static SideValue byMinutes(LineupCase side, boolean lastSideFirst) {
    Squad season = new Squad(side.then().known().latestSeasonOf(side.team()));
    List<PlayerId> last =
        side.earlier().stream()
            .filter(TeamMatch::hasLineup)
            .reduce((one, later) -> later)
            .orElseThrow()
            .starters();
    return SideValue.ofPlayers(
        side.players(),
        player ->
            season.get(player).minutes()
                + (lastSideFirst && last.contains(player) ? STARTED_LAST : 0));
  }
}
