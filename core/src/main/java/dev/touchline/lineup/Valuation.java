package dev.touchline.lineup;

import dev.touchline.history.Tally;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.goals.GoalValue;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.teamwork.MatchRuns;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.PassNetwork;
import dev.touchline.teamwork.chemistry.Chemistry;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns one team's matches into the value of any side, by each of the paper's objectives. */
public final class Valuation {
  /** The paper's β. */
  public static final double DEFAULT_ALIGNMENT = 0.05;

  private final List<TeamMatch> matches;
  private final PassNetwork network;
  private final Supplier<OutcomeWeights> weights;
  private final Function<MatchSheet, MatchRuns> runs;
  private final Supplier<Chemistry> chemistry;

  /** Weights, runs and chemistry are asked for only by an objective that needs them. */
  public Valuation(
      List<TeamMatch> matches,
      Supplier<OutcomeWeights> weights,
      Function<MatchSheet, MatchRuns> runs,
      Supplier<Chemistry> chemistry) {
    this.matches = matches;
    this.network = new PassNetwork(matches);
    this.weights = weights;
    this.runs = runs;
    this.chemistry = chemistry;
  }

  /** For any objective but goals, which {@link GoalValue} gives. */
  public SideValue by(Objective objective, List<PlayerId> squad, double beta) {
    return switch (objective) {
      case INDIVIDUAL -> individual(weights.get(), squad);
      case PAIRS -> pairs(weights.get(), squad, beta);
      case TRIOS -> trios(squad);
      case CHEMISTRY ->
          SideValue.ofPairs(squad, chemistry().among(matches.get(0).team().id(), squad));
      case GOALS -> throw new IllegalArgumentException("goals are not counted from passes");
    };
  }

  Chemistry chemistry() {
    return chemistry.get();
  }

  private SideValue individual(OutcomeWeights weights, List<PlayerId> squad) {
    return SideValue.ofPlayers(squad, player -> weights.valueOf(network.centrality(player)));
  }

  private SideValue pairs(OutcomeWeights weights, List<PlayerId> squad, double beta) {
    Tally[][] passes = network.passesAmong(squad);
    double[][] values = new double[squad.size()][squad.size()];
    boolean[][] exchanged = new boolean[squad.size()][squad.size()];
    for (int a = 0; a < passes.length; a++) {
      for (int b = 0; b < passes.length; b++) {
        values[a][b] = weights.valueOf(passes[a][b]);
        exchanged[a][b] = passes[a][b].total() > 0;
      }
    }
    return SideValue.ofPairs(squad, values).aligned(beta, exchanged);
  }

  /** A run counts when all its players are picked, so a one-two needs only its pair. */
  private SideValue trios(List<PlayerId> squad) {
    int size = squad.size();
    double[][] oneTwos = new double[size][size];
    double[][][] trios = new double[size][size][size];
    OutcomeWeights worth = weights.get();
    for (TeamMatch match : matches) {
      if (match.sheet().hasEvents()) {
        MatchRuns played = runs.apply(match.sheet());
        int[] inSquad = played.players().stream().mapToInt(squad::indexOf).toArray();
        for (MatchRuns.Run run : played.runs()) {
          double value = worth.valueOf(run.outcome().once());
          List<Integer> players = run.players();
          for (int last = 2; run.side() == match.side() && last < players.size(); last++) {
            int[] three = {
              inSquad[players.get(last - 2)],
              inSquad[players.get(last - 1)],
              inSquad[players.get(last)]
            };
            credit(three, value, oneTwos, trios);
          }
        }
      }
    }
    return SideValue.ofPairs(squad, oneTwos).withTrios(trios);
  }

  private static void credit(int[] three, double value, double[][] oneTwos, double[][][] trios) {
    if (three[0] < 0 || three[1] < 0 || three[2] < 0) {
      return;
    }
    if (three[0] == three[2]) {
      oneTwos[three[0]][three[1]] += value;
      oneTwos[three[1]][three[0]] += value;
      return;
    }
    for (int first = 0; first < three.length; first++) {
      int second = three[(first + 1) % 3];
      int third = three[(first + 2) % 3];
      trios[three[first]][second][third] += value;
      trios[three[first]][third][second] += value;
    }
  }
}
