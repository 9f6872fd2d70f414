package dev.touchline.lineup;

import dev.touchline.history.Tally;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.PlayerId;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.PassNetwork;
import dev.touchline.teamwork.chemistry.Chemistry;
import java.util.List;
import java.util.function.Supplier;

/** Turns one team's matches into the value of any side, by each objective. */
public final class Valuation {
  /** The paper's β. */
  public static final double DEFAULT_ALIGNMENT = 0.05;

  private final List<TeamMatch> matches;
  private final PassNetwork network;
  private final OutcomeWeights weights;

  public Valuation(List<TeamMatch> matches, OutcomeWeights weights) {
    this.matches = matches;
    this.network = new PassNetwork(matches);
    this.weights = weights;
  }

  /** Chemistry is fitted only if the objective needs it. */
  public SideValue by(
      Objective objective, List<PlayerId> squad, double beta, Supplier<Chemistry> chemistry) {
    return switch (objective) {
      case INDIVIDUAL -> individual(squad);
      case PAIRS -> pairs(squad, beta);
      case CHEMISTRY ->
          SideValue.ofPairs(squad, chemistry.get().among(matches.get(0).team().id(), squad));
    };
  }

  public SideValue individual(List<PlayerId> squad) {
    return SideValue.ofPlayers(
        squad,
        squad.stream()
            .mapToDouble(player -> weights.valueOf(network.centrality(player)))
            .toArray());
  }

  public SideValue pairs(List<PlayerId> squad, double beta) {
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
}
