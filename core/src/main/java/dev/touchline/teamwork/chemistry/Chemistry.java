package dev.touchline.teamwork.chemistry;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.touchline.history.Member;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Team;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.value.Enough;
import dev.touchline.value.MatchValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What every two teammates create for each other, from some matches alone. */
public final class Chemistry {
  private final Map<TeamId, Team> teams = new HashMap<>();
  private final Map<TeamId, List<Partnership>> partnerships;
  private final Map<List<VendorId>, Member> members = new HashMap<>();
  private final PairRates rates;
  private final double leastMinutes;

  /** Matches without events are left out. */
  public Chemistry(
      List<PlayedMatch> matches, Function<MatchId, MatchValues> valuesOf, ChemistryModel model) {
    List<Partnership> pairs = Partnership.among(matches, valuesOf);
    PlayedMatch.sidesOf(matches).forEach(side -> teams.put(side.team().id(), Team.of(side.team())));
    partnerships = pairs.stream().collect(groupingBy(Partnership::team));
    for (Partnership pair : pairs) {
      members.put(List.of(pair.team(), pair.key().first()), pair.first());
      members.put(List.of(pair.team(), pair.key().second()), pair.second());
    }
    rates = new PairRates(pairs, model);
    leastMinutes = Enough.PAIR_MINUTES.least(pairs, pair -> 90 * pair.nineties());
  }

  public boolean knows(TeamId team) {
    return partnerships.containsKey(team);
  }

  /** Every two players of a team's squads, whether or not they have played together. */
  public List<PairChemistry> of(TeamId team) {
    return partnerships.getOrDefault(team, List.of()).stream()
        .map(
            pair ->
                new PairChemistry(
                    requireNonNull(teams.get(team)),
                    pair.first().teammate(),
                    pair.second().teammate(),
                    90 * pair.nineties(),
                    pair.threat(),
                    rates.rate(pair),
                    rates.typical(pair),
                    90 * pair.nineties() >= leastMinutes))
        .toList();
  }

  /**
   * The goals per 90 minutes that a newcomer would add with one of a team's players: what is
   * typical for where the two play, times the team's factor and each one's own. NaN if either is
   * unknown.
   *
   * @param theirs the chemistry of the newcomer's competition, which may be this one
   */
  public double predicted(
      TeamId team, PlayerId mate, Chemistry theirs, TeamId from, PlayerId newcomer) {
    Member one = members.get(List.of(team, mate));
    Member other = theirs.members.get(List.of(from, newcomer));
    if (one == null || other == null) {
      return Double.NaN;
    }
    return rates.typical(new Partnership(team, one, other, 0, 0, 0))
        * rates.factorOf(team)
        * rates.factorOf(one)
        * theirs.rates.factorOf(other);
  }

  /** The rates among some of a team's players; 0 for a player whom no match with events names. */
  public double[][] among(TeamId team, List<PlayerId> players) {
    double[][] among = new double[players.size()][players.size()];
    for (Partnership pair : partnerships.getOrDefault(team, List.of())) {
      int first = players.indexOf(pair.key().first());
      int second = players.indexOf(pair.key().second());
      if (first >= 0 && second >= 0) {
        among[first][second] = rates.rate(pair).value();
        among[second][first] = among[first][second];
      }
    }
    return among;
  }
}
