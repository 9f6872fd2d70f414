package dev.touchline.backtest;

import dev.touchline.history.History;
import dev.touchline.history.Squad;
import dev.touchline.history.Team;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Layout;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.Estimate;
import dev.touchline.teamwork.LearntWeights;
import java.util.List;
import java.util.stream.Stream;

/** How near each method comes to the managers' sides: the paper's second experiment. */
public record LineupBacktest(History history, Pool pool, BacktestMode basis) {
  /** More minutes than any career has, so that having started last outranks them all. */
  private static final double STARTED_LAST = 1e6;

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

  /** By method and then by kick-off. The paper's methods skip a team that has no earlier events. */
  public List<Guess> guesses(List<LineupMethod> methods) {
    return methods.parallelStream().flatMap(method -> guesses(method).stream()).toList();
  }

  private List<Guess> guesses(LineupMethod method) {
    if (basis == BacktestMode.IN_SAMPLE && !hasInSampleForm(method)) {
      throw new RefusedException("Only most_minutes, individual and pairs can be run in sample.");
    }
    if (method == LineupMethod.PREDICTED) {
      return new StartReplay(history.rounds(), pool)
          .predictions().stream()
              .map(one -> guess(one.side(), method, one.prediction().eleven()))
              .toList();
    }
    boolean needsEvents = method == LineupMethod.INDIVIDUAL || method == LineupMethod.PAIRS;
    LearntWeights weights = new LearntWeights();
    Bounds bounds = method == LineupMethod.PREVIOUS ? Bounds.ANY : Bounds.PAPER;
    return LineupCase.all(history, pool, basis).parallelStream()
        .filter(side -> !needsEvents || side.hasEvents())
        .map(
            side -> {
              Squad squad = new Squad(side.earlier());
              return guess(
                  side,
                  method,
                  Layout.bestWithin(bounds, value(method, side, squad, weights), squad).players());
            })
        .toList();
  }

  /** The methods that can be run on this basis. */
  public List<LineupMethod> methods() {
    return Stream.of(LineupMethod.values())
        .filter(method -> basis == BacktestMode.FORWARD || hasInSampleForm(method))
        .toList();
  }

  /** For those of the methods that have any case. */
  public List<Summary> summaries(List<LineupMethod> methods) {
    return methods.parallelStream()
        .map(this::summary)
        .filter(summary -> summary.cases() > 0)
        .toList();
  }

  private Summary summary(LineupMethod method) {
    List<Guess> guesses = guesses(method);
    double exact =
        guesses.stream()
            .mapToDouble(guess -> guess.wrong() == 0 ? 1 : 0)
            .average()
            .orElse(Double.NaN);
    return new Summary(
        method,
        pool,
        basis,
        guesses.size(),
        ByMatch.mean(guesses, Guess::match, Guess::wrong),
        exact);
  }

  private static boolean hasInSampleForm(LineupMethod method) {
    return method != LineupMethod.PREVIOUS && method != LineupMethod.PREDICTED;
  }

  private static SideValue value(
      LineupMethod method, LineupCase side, Squad squad, LearntWeights weights) {
    if (method == LineupMethod.INDIVIDUAL) {
      return side.valuation(weights).individual(side.players());
    }
    if (method == LineupMethod.PAIRS) {
      return side.valuation(weights).pairs(side.players(), Valuation.DEFAULT_ALIGNMENT);
    }
    List<PlayerId> last =
        method == LineupMethod.PREVIOUS
            ? side.earlier().stream()
                .filter(TeamMatch::hasLineup)
                .reduce((one, later) -> later)
                .orElseThrow()
                .starters()
            : List.of();
    return SideValue.ofPlayers(
        side.players(),
        side.players().stream()
            .mapToDouble(
                player -> squad.get(player).minutes() + (last.contains(player) ? STARTED_LAST : 0))
            .toArray());
  }

  private static Guess guess(LineupCase side, LineupMethod method, List<PlayerId> players) {
    return new Guess(
        side.match().sheet(), Team.of(side.match().team()), method, players, side.wrong(players));
  }
}
