package dev.touchline.lineup.prediction;

import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Clamp;
import dev.touchline.numeric.EnumVector;
import dev.touchline.numeric.Family;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The players from whom one side will be chosen, and what is known of each. */
public final class StartCase {
  /** Log-odds for a player who has to start because the pool has nobody else. */
  private static final double CERTAIN = 7;

  private static final int SHIFT_STEPS = 30;
  private static final double SHIFT_SETTLED = 1e-9;

  final TeamState team;
  final Pool kind;
  final List<PlayerId> pool;
  final List<EnumVector<StartFeature>> features;

  /** The pool's first, then those of the team's other players. */
  private final List<RecentForm> forms;

  /** The pool is in an order that gives nothing away. */
  public StartCase(TeamState team, Pool kind, List<PlayerId> pool) {
    this.team = team;
    this.kind = kind;
    this.pool = pool;
    Set<PlayerId> everyone = new LinkedHashSet<>(pool);
    everyone.addAll(team.players());
    forms = RecentForm.of(team, everyone);
    Schedule schedule = Schedule.of(team);
    features =
        forms.stream().limit(pool.size()).map(form -> StartFeature.allOf(form, schedule)).toList();
  }

  /** From a pool of all who have played for the team, less those known to be out. */
  public static StartCase before(TeamState team, Collection<PlayerId> players) {
    List<PlayerId> pool = new ArrayList<>(players);
    team.knownAbsentees().forEach(out -> pool.remove(out.player().id()));
    return new StartCase(team, Pool.KNOWN, pool);
  }

  public int size() {
    return pool.size();
  }

  /** Each player's rivalry features, given the weights of the first stage. */
  List<EnumVector<Rivalry.Feature>> rivalry(Map<StartFeature, Double> own) {
    double[] first = logOdds(own, features);
    Rivalry rivalry = new Rivalry(forms, Arrays.copyOf(chances(first), forms.size()));
    return IntStream.range(0, pool.size())
        .mapToObj(player -> rivalry.features(player, first[player]))
        .toList();
  }

  double[] chances(StartModel.Stages stages) {
    return chances(logOdds(stages.rivals(), rivalry(stages.own())));
  }

  private static double[] chances(double[] logOdds) {
    return Arrays.stream(logOdds).map(Family.LOGISTIC::mean).toArray();
  }

  /** Shifted so that the chances add up to one goalkeeper and ten others. */
  private <E extends Enum<E>> double[] logOdds(Map<E, Double> weights, List<EnumVector<E>> rows) {
    double[] logOdds = rows.stream().mapToDouble(row -> row.dot(weights)).toArray();
    IntPredicate keepsGoal = player -> forms.get(player).player.keepsGoal();
    int[] keepers = IntStream.range(0, logOdds.length).filter(keepsGoal).toArray();
    int[] others = IntStream.range(0, logOdds.length).filter(keepsGoal.negate()).toArray();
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
