package dev.touchline.teamwork.chemistry;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Team;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.teamwork.ExpectedThreat;
import dev.touchline.teamwork.MatchMoves;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The chemistry of every two teammates in some matches, fitted on those matches alone. */
public final class Chemistry {
  private final Map<TeamId, Team> teams = new HashMap<>();
  private final Map<TeamId, List<Partnership>> partnerships = new LinkedHashMap<>();
  private final ChemistryModel model;

  /** Fits expected threat and the model. Matches without events are left out. */
  public Chemistry(List<PlayedMatch> matches, Function<MatchId, MatchMoves> movesOf) {
    History history =
        new History(matches.stream().filter(match -> match.sheet().hasEvents()).toList());
    ExpectedThreat threat =
        ExpectedThreat.fit(
            history.matches().stream().map(match -> movesOf.apply(match.sheet().id())).toList());
    for (TeamId team : history.teams()) {
      List<TeamMatch> played = history.of(team);
      teams.put(team, Team.of(played.get(played.size() - 1).team()));
      partnerships.put(team, Partnership.of(played, movesOf, threat));
    }
    model = new ChemistryModel(partnerships());
  }

  public boolean knows(TeamId team) {
    return teams.containsKey(team);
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
                    model.rate(pair),
                    model.typical(pair)))
        .toList();
  }

  /** The rates among some of a team's players; 0 for a player whom no match with events names. */
  public double[][] among(TeamId team, List<PlayerId> players) {
    double[][] rates = new double[players.size()][players.size()];
    for (Partnership pair : partnerships.getOrDefault(team, List.of())) {
      int first = players.indexOf(pair.key().first());
      int second = players.indexOf(pair.key().second());
      if (first >= 0 && second >= 0) {
        rates[first][second] = model.rate(pair).value();
        rates[second][first] = rates[first][second];
      }
    }
    return rates;
  }

  List<Partnership> partnerships() {
    return partnerships.values().stream().flatMap(List::stream).toList();
  }

  ChemistryModel model() {
    return model;
  }
}
