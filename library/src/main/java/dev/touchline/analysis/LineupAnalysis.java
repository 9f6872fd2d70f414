package dev.touchline.analysis;

import dev.touchline.backtest.StartReplay;
import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Availability;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.prediction.StartModel;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.teamwork.Metric;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The side that a team should pick, and the side that it will. It may be used from many threads.
 */
public final class LineupAnalysis {
  private final TeamworkAnalysis teamwork;
  private final Map<Trained, StartModel> models = new ConcurrentHashMap<>();

  private record Trained(Competition competition, Pool pool) {}

  LineupAnalysis(Baseline baseline) {
    teamwork = baseline.teamwork();
  }

  /** Whether there is enough to pick a side from: a match with events, and one with a line-up. */
  public boolean canPick(TeamId team) {
    return canPredict(team)
        && history().of(team).stream().anyMatch(match -> match.sheet().hasEvents());
  }

  public boolean canPredict(TeamId team) {
    return history().of(team).stream().anyMatch(TeamMatch::hasLineup)
        && available(team).size() >= SideSearch.ELEVEN;
  }

  /** The best sides under a brief, and what changing them costs. */
  public Selector selector(Brief brief) {
    if (history().of(brief.team()).stream().noneMatch(match -> match.sheet().hasEvents())) {
      throw new RefusedException(
          "Picking a side needs events, and no match of " + nameOf(brief.team()) + " has any.");
    }
    return new Selector(brief, history(), teamwork.weights(Metric.PASSES), teamwork::chemistry);
  }

  /** The players who are taken to be available unless a brief says otherwise, in order of id. */
  public List<PlayerId> available(TeamId team) {
    return Availability.of(team, history(), Brief.DEFAULT_RECENT_SQUADS);
  }

  /** Who started the team's last match that has a line-up. */
  public List<PlayerId> lastSide(TeamId team) {
    return lastListed(team).starters();
  }

  /** Who will start a week after the last match, with nobody known to be out. */
  public Prediction predict(TeamId team) {
    return predict(team, List.of(), Set.of(), null);
  }

  /**
   * Who will start next.
   *
   * @param squad the match-day squad, or empty if it has not been named
   * @param kickOff null for a week after the last match
   */
  public Prediction predict(
      TeamId team, List<PlayerId> squad, Set<PlayerId> unavailable, @Nullable Instant kickOff) {
    MatchSheet last = lastListed(team).sheet();
    if (kickOff != null && last.kickOff() != null && !kickOff.isAfter(last.kickOff())) {
      throw new RefusedException(
          "The next match must be after the last one, which was on "
              + last.date().orElseThrow()
              + ".");
    }
    List<PlayerId> named =
        squad.isEmpty() ? Availability.of(team, history(), Prediction.REMEMBERED_MATCHES) : squad;
    List<PlayerId> pool =
        named.stream().filter(player -> !unavailable.contains(player)).distinct().sorted().toList();
    if (pool.size() < SideSearch.ELEVEN) {
      throw new RefusedException(
          nameOf(team)
              + " cannot field a side: 11 players are needed, and the squad has "
              + pool.size()
              + ".");
    }
    StartModel model =
        models.computeIfAbsent(
            new Trained(Competition.of(last), squad.isEmpty() ? Pool.KNOWN : Pool.SQUAD),
            key ->
                new StartReplay(history().rounds(key.competition), key.pool)
                    .model(key.competition));
    return model.predict(history().of(team), pool, kickOff);
  }

  History history() {
    return teamwork.history();
  }

  String nameOf(TeamId team) {
    List<TeamMatch> matches = history().of(team);
    return matches.isEmpty() ? team.id() : matches.get(matches.size() - 1).team().name();
  }

  private TeamMatch lastListed(TeamId team) {
    return history().of(team).stream()
        .filter(TeamMatch::hasLineup)
        .reduce((earlier, later) -> later)
        .orElseThrow(
            () -> new RefusedException("No match of " + nameOf(team) + " says who started."));
  }
}
