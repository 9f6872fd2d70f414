package dev.touchline.formation.role;

import dev.touchline.formation.play.Personnel;
import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Assignment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Who filled which role in a fit, and who swapped with whom. */
public final class RoleAssignment {
  /** Below this share of their time together, two players only crossed paths. */
  private static final double SMALLEST_SWAP = 0.1;

  private final RoleFit fit;
  private final Map<Personnel, List<Integer>> indicesOfPersonnel = new LinkedHashMap<>();

  public RoleAssignment(RoleFit fit) {
    this.fit = fit;
    for (int index = 0; index < fit.size(); index++) {
      indicesOfPersonnel
          .computeIfAbsent(fit.personnel(index), personnel -> new ArrayList<>())
          .add(index);
    }
  }

  List<Filling> fillings() {
    List<Filling> fillings = new ArrayList<>();
    indicesOfPersonnel.forEach(
        (personnel, indices) -> {
          double[] seconds = secondsByRoleAndSlot(indices);
          for (int cell = 0; cell < seconds.length; cell++) {
            if (seconds[cell] > 0) {
              PlayerId player = personnel.players().get(cell % personnel.size());
              fillings.add(new Filling(cell / personnel.size(), player, seconds[cell]));
            }
          }
        });
    return Filling.summed(fillings);
  }

  /** For each line-up, the usual player of each role. */
  public Map<Personnel, List<PlayerId>> usualPlayers() {
    Map<Personnel, List<PlayerId>> players = new LinkedHashMap<>();
    indicesOfPersonnel.forEach(
        (personnel, indices) ->
            players.put(
                personnel,
                IntStream.of(usual(secondsByRoleAndSlot(indices), fit.roles()))
                    .mapToObj(personnel.players()::get)
                    .toList()));
    return players;
  }

  /** Longest first. A player keeps a usual role for as long as the personnel stays the same. */
  public List<Swap> swaps() {
    Map<List<PlayerId>, Double> swapped = new LinkedHashMap<>();
    indicesOfPersonnel.values().forEach(indices -> addSwaps(indices, swapped));
    List<Swap> swaps = new ArrayList<>();
    swapped.forEach(
        (pair, seconds) ->
            swaps.add(new Swap(pair.get(0), pair.get(1), seconds, seconds / together(pair))));
    swaps.removeIf(swap -> swap.share() < SMALLEST_SWAP);
    swaps.sort(Comparator.comparingDouble(Swap::seconds).reversed());
    return swaps;
  }

  /** For each role the column in which most seconds were spent, no column being used twice. */
  static int[] usual(double[] seconds, int roles) {
    int columns = seconds.length / roles;
    double[] cost = new double[seconds.length];
    for (int cell = 0; cell < cost.length; cell++) {
      cost[cell] = -seconds[cell];
    }
    Assignment solver = new Assignment(columns);
    solver.solve(cost, roles, columns);
    return solver.columns();
  }

  private void addSwaps(List<Integer> indices, Map<List<PlayerId>, Double> swapped) {
    int[] usual = usual(secondsByRoleAndSlot(indices), fit.roles());
    for (int index : indices) {
      for (int role = 0; role < usual.length; role++) {
        for (int other = 0; other < usual.length; other++) {
          if (usual[other] < usual[role]
              && fit.slot(index, role) == usual[other]
              && fit.slot(index, other) == usual[role]) {
            List<PlayerId> pair = List.of(fit.player(index, role), fit.player(index, other));
            swapped.merge(pair, fit.weight(index), Double::sum);
          }
        }
      }
    }
  }

  private double together(List<PlayerId> pair) {
    return indicesOfPersonnel.entrySet().stream()
        .filter(personnel -> personnel.getKey().players().containsAll(pair))
        .flatMap(personnel -> personnel.getValue().stream())
        .mapToDouble(fit::weight)
        .sum();
  }

  private double[] secondsByRoleAndSlot(List<Integer> indices) {
    int roles = fit.roles();
    double[] seconds = new double[roles * roles];
    for (int index : indices) {
      for (int role = 0; role < roles; role++) {
        seconds[role * roles + fit.slot(index, role)] += fit.weight(index);
      }
    }
    return seconds;
  }
}
