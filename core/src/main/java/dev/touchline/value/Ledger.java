package dev.touchline.value;

import dev.touchline.formation.position.MatchPositions;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.value.MatchValues.PairCredit;
import dev.touchline.value.MatchValues.PlayerCredit;
import dev.touchline.value.MatchValues.TeamValues;
import dev.touchline.value.Spells.Spell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One side's running totals in one match. Players are numbered among those who had minutes. */
final class Ledger {
  /** For an action by somebody unknown or without minutes, whose credit is dropped. */
  static final int NOBODY = -1;

  private final Side side;
  private final List<Player> players;
  private final List<PositionGroup> groups;
  private final Map<PlayerId, Integer> numbers = new HashMap<>();
  private final double[][] credit;
  private final double[] leadCredit = new double[ValuePart.ALL.size()];
  private final double[] faced;
  private final Pair[][] pairs;
  private double xg;
  private double nonPenaltyXg;
  private int nonPenaltyGoals;
  private double threat;

  private static final class Pair {
    double created;
    double createdSquares;
    double beside;
    double usual;
    double conceded;
  }

  Ledger(Side side, TeamSheet team, MatchPositions positions) {
    this.side = side;
    players = team.squad().stream().filter(player -> player.minutes() > 0).toList();
    players.forEach(player -> numbers.put(player.id(), players.indexOf(player)));
    groups = players.stream().map(player -> groupOf(player, positions)).toList();
    credit = new double[players.size()][ValuePart.ALL.size()];
    faced = new double[players.size()];
    pairs = new Pair[players.size()][players.size()];
  }

  private static PositionGroup groupOf(Player player, MatchPositions positions) {
    Position played = positions.main(player.id());
    return PositionGroup.of(played == Position.UNKNOWN ? player.position() : played);
  }

  boolean keepsGoal(int player) {
    return groups.get(player) == PositionGroup.GOALKEEPER;
  }

  Side side() {
    return side;
  }

  List<Player> players() {
    return players;
  }

  int numberOf(@Nullable PlayerId player) {
    return numbers.getOrDefault(player, NOBODY);
  }

  void add(int player, ValuePart part, double amount, Spell spell) {
    if (player != NOBODY) {
      credit[player][part.index()] += amount;
      leadCredit[part.index()] += spell.lead(side) * amount;
    }
  }

  void addShot(Shot shot) {
    xg += shot.xg();
    if (!shot.isPenalty()) {
      nonPenaltyXg += shot.xg();
      nonPenaltyGoals += shot.scored() ? 1 : 0;
    }
  }

  void addShotFaced(int keeper, double postShotXg, boolean scored, Spell spell) {
    if (keeper != NOBODY) {
      faced[keeper] += postShotXg;
      add(keeper, ValuePart.GOALKEEPING, postShotXg - Term.flag(scored), spell);
    }
  }

  void addThreat(double gain) {
    threat += gain;
  }

  void addPass(int passer, int receiver, double created) {
    if (passer != NOBODY && receiver != NOBODY && passer != receiver) {
      Pair pair = pair(passer, receiver);
      pair.created += created;
      pair.createdSquares += created * created;
    }
  }

  void addDefending(int one, int other, double minutes, double usual, double conceded) {
    Pair pair = pair(one, other);
    pair.beside += minutes;
    pair.usual += usual;
    pair.conceded += conceded;
  }

  private Pair pair(int one, int other) {
    Pair[] row = pairs[Math.min(one, other)];
    int column = Math.max(one, other);
    if (row[column] == null) {
      row[column] = new Pair();
    }
    return row[column];
  }

  static boolean plays(Player player, Spell spell) {
    Moment middle = spell.interval().middle();
    for (Interval stint : player.onPitch()) {
      if (stint.contains(middle)) {
        return true;
      }
    }
    return false;
  }

  TeamValues result(List<Spell> spells) {
    List<PlayerCredit> credits = new ArrayList<>();
    List<PairCredit> together = new ArrayList<>();
    for (int number = 0; number < players.size(); number++) {
      Player player = players.get(number);
      double lead = 0;
      for (Spell spell : spells) {
        lead += plays(player, spell) ? spell.lead(side) * spell.minutes() : 0;
      }
      credits.add(
          new PlayerCredit(
              player.id(),
              groups.get(number),
              player.minutes(),
              lead,
              faced[number],
              Credit.of(credit[number])));
      for (int other = number + 1; other < players.size(); other++) {
        Pair pair = pairs[number][other];
        if (pair != null) {
          together.add(
              new PairCredit(
                  number,
                  other,
                  pair.created,
                  pair.createdSquares,
                  pair.beside,
                  pair.usual,
                  pair.conceded));
        }
      }
    }
    double uneven =
        spells.stream().filter(spell -> spell.homeLead() != 0).mapToDouble(Spell::minutes).sum();
    return new TeamValues(
        xg,
        nonPenaltyXg,
        nonPenaltyGoals,
        threat,
        credits,
        together,
        Credit.of(leadCredit),
        uneven);
  }
}
