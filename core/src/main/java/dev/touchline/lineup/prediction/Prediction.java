package dev.touchline.lineup.prediction;

import dev.touchline.history.Teammate;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.squad.Absentee;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who will start one match. */
public final class Prediction {

  /** In expected starters. It is small, as managers do play people out of position. */
  private static final double OUT_OF_POSITION = 0.15;

  private final TeamState team;
  private final List<PlayerId> pool;
  private final double[] chances;
  private final Optional<Arrangement> likeliest;

  /** One player's chance of starting, and whether that player is in the likeliest side. */
  public record Chance(Teammate player, double probability, boolean likely) {}

  Prediction(TeamState team, List<PlayerId> pool, double[] chances) {
    this.team = team;
    this.pool = pool;
    this.chances = chances;
    likeliest =
        team
            .playable(pool, OUT_OF_POSITION)
            .best(SideValue.ofPlayers(pool, this::chance), Set.of(), 1)
            .stream()
            .findFirst();
  }

  /** Those who are known to be out, and so are not in the pool. */
  public List<Absentee> leftOut() {
    return team.knownAbsentees().stream().filter(out -> !pool.contains(out.player().id())).toList();
  }

  /** Whether the pool holds a known goalkeeper and ten others. */
  public boolean hasSide() {
    return likeliest.isPresent();
  }

  /**
   * The side with the fewest expected misses that could take the field in one of the team's shapes.
   *
   * @throws RefusedException with the cause, unless it {@linkplain #hasSide has one}
   */
  public Arrangement side() {
    return likeliest.orElseThrow(
        () ->
            team.cannotField(
                "side",
                team.playable(pool, OUT_OF_POSITION).shortage(Set.of()),
                team.candidates(pool)));
  }

  /** The likeliest side's players, or else simply the likeliest eleven; in order of id. */
  public List<PlayerId> eleven() {
    Stream<PlayerId> likeliestFirst =
        pool.stream().sorted(Comparator.comparingDouble(player -> -chance(player)));
    return likeliest
        .map(side -> side.ids().stream())
        .orElse(likeliestFirst.limit(SideSearch.ELEVEN))
        .sorted()
        .toList();
  }

  /** Everyone in the pool, the likeliest side first and then by falling chance. */
  public List<Chance> chances() {
    List<PlayerId> eleven = eleven();
    return pool.stream()
        .map(id -> new Chance(team.candidate(id).player(), chance(id), eleven.contains(id)))
        .sorted(
            Comparator.comparing(Chance::likely)
                .thenComparingDouble(Chance::probability)
                .reversed())
        .toList();
  }

  private double chance(PlayerId player) {
    return chances[pool.indexOf(player)];
  }
}
