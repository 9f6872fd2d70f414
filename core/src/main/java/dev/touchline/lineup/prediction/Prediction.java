package dev.touchline.lineup.prediction;

import dev.touchline.history.Squad;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Layout;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.PlayerId;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Who will start one match. */
public final class Prediction {
  /** How many of a team's latest matches a prediction looks at. */
  public static final int REMEMBERED_MATCHES = 40;

  // What the model saw, kept so that it can learn from the answer.
  final List<double[]> signs;
  final List<double[]> room;

  private final List<PlayerId> pool;
  private final double[] chances;
  private final Squad squad;

  /** One player's chance of starting, and whether he is in the likeliest side. */
  public record Chance(Teammate player, double probability, boolean likely) {}

  Prediction(
      List<PlayerId> pool,
      double[] chances,
      Squad squad,
      List<double[]> signs,
      List<double[]> room) {
    this.pool = pool;
    this.chances = chances;
    this.squad = squad;
    this.signs = signs;
    this.room = room;
  }

  List<PlayerId> pool() {
    return pool;
  }

  /** The likeliest goalkeeper and ten others, which is the side with the fewest expected misses. */
  public List<PlayerId> eleven() {
    return Layout.bestWithin(Bounds.ANY, SideValue.ofPlayers(pool, chances), squad).players();
  }

  /** The likeliest side in its lines, for drawing. */
  public List<Pick> picks() {
    return Pick.inLines(eleven(), squad);
  }

  /** Everyone in the pool, the likeliest side first and then by falling chance. */
  public List<Chance> chances() {
    List<PlayerId> eleven = eleven();
    return IntStream.range(0, pool.size())
        .mapToObj(
            player ->
                new Chance(
                    squad.get(pool.get(player)).teammate(),
                    chances[player],
                    eleven.contains(pool.get(player))))
        .sorted(
            Comparator.comparing(Chance::likely)
                .thenComparingDouble(Chance::probability)
                .reversed())
        .toList();
  }
}
