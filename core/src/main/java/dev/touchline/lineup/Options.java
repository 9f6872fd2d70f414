package dev.touchline.lineup;

import dev.touchline.lineup.goals.GoalValue;
import dev.touchline.lineup.search.Fit;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.lineup.squad.FormationUse;
import dev.touchline.lineup.squad.Layouts;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The sides that a brief allows from a pool of players, and what each is worth by its objective.
 */
final class Options {
  private static final int FEWEST_DEFENDERS = 3;

  private final Brief brief;
  private final GoalValue goals;
  private final List<Candidate> pool;
  private final SideValue value;
  private final Layouts layouts;

  /**
   * The value is that of the pool's players wherever they stand.
   *
   * @param anywhere those who may be put far from their positions, as they have to play
   */
  Options(
      Brief brief,
      GoalValue goals,
      List<Candidate> pool,
      SideValue value,
      List<FormationUse> formations,
      Collection<PlayerId> anywhere) {
    this.brief = brief;
    this.goals = goals;
    this.pool = pool;
    this.value = value;
    boolean inGoals = brief.objective() == Objective.GOALS;
    layouts =
        new Layouts(
            formations,
            use -> inGoals ? goals.in(use) : 0,
            pool,
            (player, position) -> {
              int makeshift = player.makeshiftAt(position);
              boolean allowed =
                  makeshift < Candidate.FAR_FROM_HOME || anywhere.contains(player.id());
              return allowed && player.canFill(position)
                  ? new Fit(
                      makeshift,
                      inGoals ? goals.at(player, position) : 0,
                      player.versatility().familiarity(position)
                          + player.versatility().share(position))
                  : null;
            });
  }

  SideValue value() {
    return value;
  }

  /** The best sides that include some players; none if the pool cannot field one. */
  List<Arrangement> best(Collection<PlayerId> included, int count) {
    return defenders() < FEWEST_DEFENDERS ? List.of() : layouts.best(value, included, count);
  }

  /** The best side that has all of the first players, and all but some number of the second. */
  Optional<Arrangement> bestKeeping(
      Collection<PlayerId> included, List<PlayerId> players, int dropped) {
    return IntStream.range(0, 1 << players.size())
        .filter(leftOut -> Integer.bitCount(leftOut) == dropped)
        .boxed()
        .flatMap(
            leftOut -> {
              Set<PlayerId> kept = new TreeSet<>(included);
              IntStream.range(0, players.size())
                  .filter(i -> (leftOut & (1 << i)) == 0)
                  .forEach(i -> kept.add(players.get(i)));
              return best(kept, 1).stream();
            })
        .min(Arrangement.BEST_FIRST);
  }

  /** Why there is no side. */
  RefusedException refusal() {
    long defenders = defenders();
    boolean lacksDefence = defenders < FEWEST_DEFENDERS && pool.size() >= SideSearch.ELEVEN;
    String shortage =
        lacksDefence
            ? "%d %s available and at least %d are needed"
                .formatted(
                    defenders, defenders == 1 ? "defender is" : "defenders are", FEWEST_DEFENDERS)
            : layouts.shortage(brief.mustPlay());
    return goals.team().cannotField(Objects.toString(brief.formation(), "side"), shortage, pool);
  }

  /** A player whom nothing places may be one. */
  private long defenders() {
    return pool.stream()
        .filter(
            player ->
                player.versatility().main() == Position.UNKNOWN
                    || Position.SIDED.stream()
                        .filter(position -> position.line().orElseThrow() == Line.DEFENCE)
                        .anyMatch(player.versatility()::isAtHome))
        .count();
  }
}
