package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.match.Point;
import dev.touchline.value.Spells.Spell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Judges one side's defending by what the opponents achieve through each player's zone, against
 * what an average side does. Counting tackles and clearances would reward the teams that have to
 * make most.
 */
final class Defending {
  /** A duel, touch or clearance counts this many times in saying where a player defends. */
  private static final int CONTEST_WEIGHT = 2;

  /** The share of a side's usual danger that two players must both cover to be neighbours. */
  private static final double NEIGHBOURS_SHARE = 0.015;

  private final Ledger ledger;
  private final List<Spell> spells;
  private final List<Point> places;
  private final List<List<Integer>> onPitch = new ArrayList<>();
  private final double[][] conceded;

  Defending(Ledger ledger, List<Spell> spells, List<Action> actions) {
    this.ledger = ledger;
    this.spells = spells;
    places = places(actions);
    conceded = new double[spells.size()][DefendedZones.COUNT];
    for (Spell spell : spells) {
      onPitch.add(
          IntStream.range(0, places.size())
              .filter(player -> Ledger.plays(ledger.players().get(player), spell))
              .boxed()
              .toList());
    }
  }

  /** Each player's mean place in open play; the centre spot for one who never had the ball. */
  private List<Point> places(List<Action> actions) {
    double[][] sums = new double[ledger.players().size()][3];
    for (Action action : actions) {
      boolean placed =
          action.restart() == Action.Restart.NONE && !Float.isNaN(action.x() + action.y());
      int player =
          action.side() == ledger.side() ? ledger.numberOf(action.player()) : Ledger.NOBODY;
      if (placed && player != Ledger.NOBODY) {
        int weight =
            switch (action.type()) {
              case DUEL, TOUCH, CLEARANCE, PRESSURE -> CONTEST_WEIGHT;
              default -> 1;
            };
        sums[player][0] += weight * action.x();
        sums[player][1] += weight * action.y();
        sums[player][2] += weight;
      }
    }
    List<Point> means = new ArrayList<>();
    for (double[] sum : sums) {
      means.add(sum[2] > 0 ? new Point(sum[0] / sum[2], sum[1] / sum[2]) : new Point(0, 0));
    }
    return means;
  }

  /** The goalkeeper, else whoever plays deepest. */
  int keeper(int spell) {
    return onPitch.get(spell).stream()
        .min(
            Comparator.comparing((Integer player) -> !ledger.keepsGoal(player))
                .thenComparingDouble(player -> places.get(player).x()))
        .orElse(Ledger.NOBODY);
  }

  void concede(int spell, StateChange move, double danger) {
    conceded[spell][DefendedZones.crossedBy(move.from(), move.to())] += danger;
  }

  /** Shares out what has been conceded. */
  void settle(List<Double> usualDanger) {
    double[] usual = usualDanger.stream().mapToDouble(Double::doubleValue).toArray();
    List<Integer> outfield = List.of();
    double[][] shares = {};
    for (int index = 0; index < spells.size(); index++) {
      Spell spell = spells.get(index);
      double[] prevented = new double[usual.length];
      for (int zone = 0; zone < usual.length; zone++) {
        prevented[zone] = usual[zone] * spell.minutes() / 90 - conceded[index][zone];
      }
      if (index == 0 || !onPitch.get(index).equals(onPitch.get(index - 1))) {
        outfield = new ArrayList<>(onPitch.get(index));
        outfield.remove(Integer.valueOf(keeper(index)));
        shares = DefendedZones.shares(outfield.stream().map(places::get).toList());
      }
      for (int one = 0; one < shares.length; one++) {
        ledger.add(outfield.get(one), ValuePart.DEFENDING, dot(shares[one], prevented), spell);
      }
      settlePairs(outfield, shares, usual, conceded[index], spell);
    }
  }

  /** A zone falls to a pair as often as two players drawn by their shares of it are those two. */
  private void settlePairs(
      List<Integer> outfield, double[][] shares, double[] usual, double[] inSpell, Spell spell) {
    double all = 0;
    for (double danger : usual) {
      all += danger;
    }
    double[] between = new double[usual.length];
    for (int one = 0; one < shares.length; one++) {
      for (int other = 0; other < one; other++) {
        for (int zone = 0; zone < between.length; zone++) {
          between[zone] = 2 * shares[one][zone] * shares[other][zone];
        }
        double usualBetween = dot(between, usual);
        if (usualBetween > NEIGHBOURS_SHARE * all) {
          ledger.addDefending(
              outfield.get(one),
              outfield.get(other),
              spell.minutes(),
              usualBetween * spell.minutes() / 90,
              dot(between, inSpell));
        }
      }
    }
  }

  private static double dot(double[] shares, double[] amounts) {
    double sum = 0;
    for (int zone = 0; zone < shares.length; zone++) {
      sum += shares[zone] * amounts[zone];
    }
    return sum;
  }
}
