package dev.touchline.value;

import dev.touchline.value.Appearances.Appearance;
import dev.touchline.value.Appearances.ClubPlayer;
import dev.touchline.value.Appearances.Outing;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Fits the {@link PlayerModel} by the method of moments, one part at a time. */
public final class PlayerModelFit {
  /** The worth that is assumed, and the weight of that guess in squared goals a match. */
  private static final double PRIOR_WORTH = 0.5;

  private static final double PRIOR_WEIGHT = 2;

  private final List<Appearances> leagues;
  private final ToDoubleFunction<Credit> amount;

  /** A player's rate and their team's. */
  private record Observed(Rate player, Rate team) {}

  private PlayerModelFit(List<Appearances> leagues, ToDoubleFunction<Credit> amount) {
    this.leagues = leagues;
    this.amount = amount;
  }

  /** From the matches of each of some seasons. */
  public static PlayerModel of(List<List<ValuedMatch>> seasons) {
    List<Appearances> leagues =
        seasons.stream().map(season -> new Appearances(season, match -> 1)).toList();
    double worth = new PlayerModelFit(leagues, Credit::ofChances).worth();
    SortedMap<ValuePart, PartModel> parts = new TreeMap<>();
    for (ValuePart part : ValuePart.ALL) {
      parts.put(
          part,
          new PlayerModelFit(leagues, credit -> credit.inGoals(part, worth))
              .fit(!part.countsGoals()));
    }
    return new PlayerModel(
        worth, parts, new PlayerModelFit(leagues, credit -> worth * credit.ofChances()).fit(true));
  }

  /**
   * The slope of teams' goal difference on their credit. Each match is set against the team's
   * others, so that luck which raises both is not mistaken for worth.
   */
  private double worth() {
    double withGoals = PRIOR_WEIGHT * PRIOR_WORTH;
    double withItself = PRIOR_WEIGHT;
    for (Appearances league : leagues) {
      PartRates rates =
          new PartRates(
              league, amount, adjusting(new double[PositionGroup.ALL.size()], 0, Spread.NONE));
      for (Outing outing : league.outings()) {
        Rate team = rates.teams.get(outing.team());
        double excess = rates.excess(outing);
        double others = team.nineties() - outing.nineties();
        if (others >= 1) {
          double elsewhere = (team.per90() * team.nineties() - excess) / team.nineties();
          withGoals += elsewhere * outing.goalDifference() / team.nineties();
          withItself += elsewhere * excess / team.nineties();
        }
      }
    }
    return withGoals / Math.max(PRIOR_WEIGHT, withItself);
  }

  /** Goalkeeping is not shared: it is the keeper's alone, and it sets the score. */
  private PartModel fit(boolean shared) {
    double[] none = new double[PositionGroup.ALL.size()];
    List<PartRates> plain = rates(adjusting(none, 0, Spread.NONE));
    double[] shares = shared ? shares(plain) : none;
    double whileAhead = shared ? whileAhead(plain) : 0;
    Spread opponents =
        Spread.of(pooled(rates(adjusting(shares, whileAhead, Spread.NONE)), one -> one.allowed));
    List<PartRates> adjusted = rates(adjusting(shares, whileAhead, opponents));
    Spread teams = Spread.of(pooled(adjusted, one -> one.teams));
    return new PartModel(
        whileAhead,
        opponents,
        teams,
        byGroup(
            shares,
            group ->
                shared || group == PositionGroup.GOALKEEPER
                    ? players(adjusted, group, shares[group.index()], teams)
                    : Spread.NONE));
  }

  private List<PartRates> rates(PartModel sofar) {
    return leagues.stream().map(league -> new PartRates(league, amount, sofar)).toList();
  }

  private static List<Rate> pooled(List<PartRates> leagues, Function<PartRates, List<Rate>> rates) {
    return leagues.stream().flatMap(league -> rates.apply(league).stream()).toList();
  }

  /** A model that adjusts rates but does not yet shrink them. */
  private static PartModel adjusting(double[] shares, double whileAhead, Spread opponents) {
    return new PartModel(whileAhead, opponents, Spread.NONE, byGroup(shares, group -> Spread.NONE));
  }

  private static SortedMap<PositionGroup, PartModel.Share> byGroup(
      double[] shares, Function<PositionGroup, Spread> players) {
    SortedMap<PositionGroup, PartModel.Share> groups = new TreeMap<>();
    for (PositionGroup group : PositionGroup.ALL) {
      groups.put(group, new PartModel.Share(shares[group.index()], players.apply(group)));
    }
    return groups;
  }

  /** The slope of a player's excess in a match on the side's, by position. */
  private double[] shares(List<PartRates> plain) {
    List<Rate> slopes = Stream.generate(Rate::new).limit(PositionGroup.ALL.size()).toList();
    for (int league = 0; league < leagues.size(); league++) {
      PartRates rates = plain.get(league);
      for (Outing outing : leagues.get(league).outings()) {
        double side = rates.excess(outing) / outing.nineties();
        for (Appearance one : outing.players()) {
          slopes.get(one.group()).add(side * rates.excess(one), side * side * one.nineties());
        }
      }
    }
    return slopes.stream().mapToDouble(Rate::per90).toArray();
  }

  /** What sides got while ahead less while behind, against what the two teams' rates suggest. */
  private double whileAhead(List<PartRates> plain) {
    Rate effect = new Rate();
    for (int league = 0; league < leagues.size(); league++) {
      PartRates rates = plain.get(league);
      for (Outing outing : leagues.get(league).outings()) {
        double expected =
            outing.players().stream().mapToDouble(rates::usual).sum() / outing.nineties()
                + rates.teams.get(outing.team()).per90()
                + rates.allowed.get(outing.opponent()).per90();
        double lead =
            outing.nineties()
                * outing.players().stream().mapToDouble(Appearance::lead).sum()
                / outing.players().stream().mapToDouble(Appearance::nineties).sum();
        effect.add(
            amount.applyAsDouble(outing.values().leadCredit()) - expected * lead,
            outing.values().unevenMinutes() / 90);
      }
    }
    return effect.per90();
  }

  /**
   * A team's rate holds its players' own luck, which hides that much of their departure from it.
   */
  private Spread players(
      List<PartRates> adjusted, PositionGroup group, double share, Spread teams) {
    List<Observed> observed = new ArrayList<>();
    for (int league = 0; league < leagues.size(); league++) {
      PartRates rates = adjusted.get(league);
      for (ClubPlayer player : leagues.get(league).players()) {
        if (player.group() == group) {
          observed.add(
              new Observed(rates.players.get(player.number), rates.teams.get(player.teamNumber)));
        }
      }
    }
    return Spread.of(
        observed,
        Observed::player,
        one ->
            Math.pow(one.player.per90() - share * one.team.per90(), 2)
                + share * share * teams.noise() / one.team.nineties());
  }
}
