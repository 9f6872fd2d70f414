package dev.touchline.lineup.prediction;

import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Clamp;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.GrowingFit;
import dev.touchline.numeric.Row;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Each player's chance of starting, from two logistic regressions: one on his own record, and one
 * that corrects it for his teammates' chances. After each, the chances are shifted to add up to one
 * goalkeeper and ten others. One model serves one competition and one kind of pool.
 */
public final class StartModel {
  /** Log-odds for a player who has to start because the pool has nobody else. */
  private static final double CERTAIN = 7;

  private static final int SHIFT_STEPS = 30;
  private static final double SHIFT_SETTLED = 1e-9;

  private final GrowingFit own;
  private final GrowingFit rivals;

  public StartModel(Pool pool) {
    own = new GrowingFit(StartFeature.regression(pool));
    rivals = new GrowingFit(Rivalry.regression(pool));
  }

  /**
   * Predicts a side.
   *
   * @param earlier the team's matches so far, of which at least one has a line-up
   * @param pool eleven or more players, in an order that gives nothing away
   */
  public Prediction predict(
      List<TeamMatch> earlier, List<PlayerId> pool, @Nullable Instant kickOff) {
    RecentMatches recent = new RecentMatches(earlier, kickOff);
    Set<PlayerId> everyone = new LinkedHashSet<>(pool);
    everyone.addAll(recent.squad().players());
    List<RecentForm> forms = recent.formOf(List.copyOf(everyone));
    List<double[]> signs =
        forms.stream().limit(pool.size()).map(form -> StartFeature.allOf(form, recent)).toList();
    double[] first = balanced(signs.stream().mapToDouble(own::score).toArray(), forms);
    Rivalry rivalry = new Rivalry(forms, Arrays.copyOf(chances(first), forms.size()));
    List<double[]> room =
        IntStream.range(0, pool.size())
            .mapToObj(player -> rivalry.features(player, first[player]))
            .toList();
    double[] second = balanced(room.stream().mapToDouble(rivals::score).toArray(), forms);
    return new Prediction(pool, chances(second), recent.squad(), signs, room);
  }

  /** Learns from who really started. */
  public void learn(Prediction prediction, List<PlayerId> starters) {
    own.add(rows(prediction.pool(), prediction.signs, starters));
    rivals.add(rows(prediction.pool(), prediction.room, starters));
  }

  private static List<Row> rows(
      List<PlayerId> pool, List<double[]> features, List<PlayerId> starters) {
    return IntStream.range(0, pool.size())
        .mapToObj(
            player -> Row.of(starters.contains(pool.get(player)) ? 1 : 0, features.get(player)))
        .toList();
  }

  private static double[] chances(double[] logOdds) {
    return Arrays.stream(logOdds).map(Family.LOGISTIC::mean).toArray();
  }

  private static double[] balanced(double[] logOdds, List<RecentForm> forms) {
    int[] keepers =
        IntStream.range(0, logOdds.length)
            .filter(player -> forms.get(player).member.keepsGoal())
            .toArray();
    int[] others =
        IntStream.range(0, logOdds.length)
            .filter(player -> !forms.get(player).member.keepsGoal())
            .toArray();
    int inGoal = Math.min(1, keepers.length);
    shift(logOdds, keepers, inGoal);
    shift(logOdds, others, SideSearch.ELEVEN - inGoal);
    return logOdds;
  }

  /** Adds one amount to a group's log-odds so that its chances add up to its places. */
  private static void shift(double[] logOdds, int[] group, int places) {
    if (group.length <= places) {
      IntStream.of(group).forEach(player -> logOdds[player] = CERTAIN);
      return;
    }
    double step = 1;
    for (int count = 0; count < SHIFT_STEPS && Math.abs(step) > SHIFT_SETTLED; count++) {
      double shortfall = places;
      double slope = 0;
      for (int player : group) {
        double chance = Family.LOGISTIC.mean(logOdds[player]);
        shortfall -= chance;
        slope += chance * (1 - chance);
      }
      step = Clamp.between(-1, shortfall / slope, 1);
      for (int player : group) {
        logOdds[player] += step;
      }
    }
  }
}
