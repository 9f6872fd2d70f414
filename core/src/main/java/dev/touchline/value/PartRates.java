package dev.touchline.value;

import dev.touchline.numeric.Estimate;
import dev.touchline.value.Appearances.Appearance;
import dev.touchline.value.Appearances.ClubPlayer;
import dev.touchline.value.Appearances.Outing;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * One part of the credit in one competition, as rates above the average at each position. The score
 * and the opponents are allowed for. A player's rate is then shrunk towards their position's share
 * of their team's, which is itself shrunk towards 0.
 */
final class PartRates {
  /** Nineties after which a player is half taken to be typical of the side. */
  private static final double ESTABLISHED = 3;

  private final ToDoubleFunction<Credit> amount;
  private final PartModel model;
  private final double[] shares;
  private final List<Rate> positions = rates(PositionGroup.ALL.size());

  /** What each team's opponents got. */
  final List<Rate> allowed;

  final List<Rate> teams;
  final List<Rate> players;

  PartRates(Appearances league, ToDoubleFunction<Credit> amount, PartModel model) {
    this.amount = amount;
    this.model = model;
    shares = model.shares();
    allowed = rates(league.teams());
    teams = rates(league.teams());
    players = rates(league.players().size());
    for (Outing outing : league.outings()) {
      for (Appearance one : outing.players()) {
        positions.get(one.group()).add(amount.applyAsDouble(one.credit()), one.nineties());
      }
    }
    league.outings().forEach(one -> allowed.get(one.opponent()).add(excess(one), one.nineties()));
    league.outings().stream().filter(outing -> outing.weight() > 0).forEach(this::add);
  }

  private static List<Rate> rates(int count) {
    return Stream.generate(Rate::new).limit(count).toList();
  }

  private void add(Outing outing) {
    double weight = outing.weight();
    double easy = model.opponents().shrunk(allowed.get(outing.opponent()));
    double sum = 0;
    for (Appearance one : outing.players()) {
      double excess = excess(one);
      sum += excess;
      players
          .get(one.player().number)
          .add(
              weight * (excess - shares[one.group()] * easy * one.nineties()),
              weight * one.nineties());
    }
    teams
        .get(outing.team())
        .add(weight * (sum - easy * outing.nineties()), weight * outing.nineties());
  }

  /** What an average player would have got in the same time, with the score level. */
  double usual(Appearance one) {
    return positions.get(one.group()).per90() * one.nineties();
  }

  double excess(Appearance one) {
    return amount.applyAsDouble(one.credit())
        - usual(one)
        - shares[one.group()] * model.whileAhead() * one.lead();
  }

  double excess(Outing outing) {
    double sum = 0;
    for (Appearance one : outing.players()) {
      sum += excess(one);
    }
    return sum;
  }

  /** A player's true rate, as far as it is known. */
  record Belief(double mean, double variance) {
    Estimate interval() {
      return Estimate.normal(mean, variance);
    }
  }

  Belief belief(ClubPlayer player, PositionGroup group) {
    Rate own = players.get(player.number);
    Rate team = teams.get(player.teamNumber);
    PartModel.Share share = model.at(group);
    double typical = own.nineties() / (own.nineties() + ESTABLISHED);
    double prior = typical * share.ofTeam() * model.teams().shrunk(team);
    double weight = share.players().weight(own);
    double ofTeam = (1 - weight) * share.ofTeam();
    double teamDoubt =
        typical * model.teams().doubt(team) + (1 - typical) * model.teams().between();
    return new Belief(
        prior + weight * (own.per90() - prior),
        share.players().doubt(own) + ofTeam * ofTeam * teamDoubt);
  }
}
