package dev.touchline.backtest;

import static java.util.stream.Collectors.toSet;

import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The matches that a backtest asks about, each with what may be known of it.
 *
 * @param lineups as of the end of every match that may be learnt from
 * @param tested which sides are scored; the others are only learnt from
 */
public record WalkForward(Lineups lineups, BacktestMode mode, Predicate<TeamMatch> tested) {

  /** Matches that kicked off together, and all that was known then. */
  record Round(Lineups then, List<PlayedMatch> matches) {}

  /** Every dated match, forward in time. */
  public static WalkForward of(Lineups lineups) {
    return new WalkForward(lineups, BacktestMode.FORWARD, side -> true);
  }

  /** Only the sides that also pass a test. */
  public WalkForward only(Predicate<TeamMatch> also) {
    return new WalkForward(lineups, mode, tested.and(also));
  }

  public WalkForward only(List<MatchSheet> matches) {
    Set<MatchId> ids = matches.stream().map(MatchSheet::id).collect(toSet());
    return only(side -> ids.contains(side.sheet().id()));
  }

  /** The first item goes alone, so that what it fetches for all is fetched on every core. */
  static <T, R> List<R> inParallel(List<T> items, Function<T, R> work) {
    List<R> results = new ArrayList<>();
    items.stream().limit(1).map(work).forEach(results::add);
    results.addAll(items.subList(results.size(), items.size()).parallelStream().map(work).toList());
    return results;
  }

  /** The matches that have a side to test, by kick-off. */
  List<Round> rounds() {
    List<Round> rounds = new ArrayList<>();
    for (List<PlayedMatch> together : lineups.known().rounds()) {
      List<PlayedMatch> matches =
          together.stream().filter(match -> match.sides().stream().anyMatch(tested)).toList();
      if (!matches.isEmpty()) {
        rounds.add(
            new Round(
                mode == BacktestMode.FORWARD ? lineups.before(matches.get(0).sheet()) : lineups,
                matches));
      }
    }
    return rounds;
  }

  /** The sides that have a line-up, an earlier one, and eleven players to pick from. */
  List<LineupCase> cases(Pool pool) {
    return rounds().stream()
        .flatMap(
            round ->
                PlayedMatch.sidesOf(round.matches).stream()
                    .filter(tested)
                    .flatMap(side -> LineupCase.of(side, round.then, pool).stream()))
        .toList();
  }
}
