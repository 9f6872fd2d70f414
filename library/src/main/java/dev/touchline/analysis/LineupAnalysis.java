package dev.touchline.analysis;

import static java.util.stream.Collectors.toSet;

import dev.touchline.backtest.BacktestMode;
import dev.touchline.backtest.WalkForward;
import dev.touchline.history.Competition;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.prediction.StartCase;
import dev.touchline.lineup.squad.Absentee;
import dev.touchline.lineup.squad.Matchday;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.lineup.squad.Transfers;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The side that a team should pick, and the side that it will. It may be used from many threads.
 */
public final class LineupAnalysis {
  private final Baseline baseline;
  private final LineupSources sources;
  private final Once<Lineups> now;

  LineupAnalysis(Baseline baseline) {
    this.baseline = baseline;
    sources = new LineupSources(baseline);
    Once<Transfers> transfers =
        new Once<>(() -> new Transfers(sameVendor(baseline.matchesElsewhere())));
    now =
        new Once<>(
            () ->
                new Lineups(
                    new Matchday(
                        baseline.teamwork().history(),
                        sources::positions,
                        baseline.corrections(),
                        transfers),
                    sources));
  }

  /** Counts what selection needs of some matches ahead of need, as a cluster's workers do. */
  public void count(List<MatchSheet> matches) {
    sources.count(MatchSheet.withEvents(matches));
  }

  /** Whether there is enough to pick a side from: a match with events, and one with a line-up. */
  public boolean canPick(TeamId team) {
    return now().day().hasLineupOf(team) && hasEvents(team);
  }

  /** Whether a dated match says who started, and those who are not out can make a side. */
  public boolean canPredict(TeamId team) {
    return lastListed(team).isPresent() && now().likeliest(team).isPresent();
  }

  /** The best sides under a brief, and what changing them costs. */
  public Selector selector(Brief brief) {
    if (!hasEvents(brief.team())) {
      throw new RefusedException(
          "Picking a side needs events, and no match of " + nameOf(brief.team()) + " has any.");
    }
    state(brief.team());
    return now().selector(brief);
  }

  /** Those of a team's players who are taken to miss its next match, the most used first. */
  public List<Absentee> absentees(TeamId team) {
    return now().day().hasLineupOf(team)
        ? now().day().team(team).absentees(TeamState.RECENT_SQUADS)
        : List.of();
  }

  /** One of a team's players, ready to be put in any side of any competition. */
  public Signing signing(TeamId team, PlayerId player) {
    return now().appraisal().signing(state(team), player);
  }

  /** Who started the team's last dated match that has a line-up. */
  public List<PlayerId> lastSide(TeamId team) {
    return requireLast(team).starters();
  }

  /** Who will start a week after the last match, with those out who are known to be. */
  public Prediction predict(TeamId team) {
    requireLast(team);
    return now().predict(team);
  }

  /**
   * Who will start next.
   *
   * @param squad the match-day squad, or empty if it has not been named
   * @param kickOff null for a week after the last match
   * @throws RefusedException if those who are left cannot make a side
   */
  public Prediction predict(
      TeamId team, List<PlayerId> squad, Set<PlayerId> unavailable, @Nullable Instant kickOff) {
    MatchSheet last = requireLast(team).sheet();
    if (kickOff != null
        && !LocalDate.ofInstant(kickOff, ZoneOffset.UTC).isAfter(last.date().orElseThrow())) {
      throw new RefusedException(
          "The next match must be after the last one, which was on "
              + last.date().orElseThrow()
              + ".");
    }
    Lineups then = kickOff == null ? now() : now().at(kickOff);
    TeamState state = then.day().team(team);
    List<PlayerId> pool =
        (squad.isEmpty() ? state.players() : squad)
            .stream().filter(player -> !unavailable.contains(player)).distinct().sorted().toList();
    Prediction prediction =
        then.predict(
            squad.isEmpty()
                ? StartCase.before(state, pool)
                : new StartCase(state, Pool.SQUAD, pool));
    prediction.side();
    return prediction;
  }

  /** A study's matches for a backtest, which learns from the whole baseline before each. */
  public WalkForward replay(Study study, BacktestMode mode) {
    return new WalkForward(
            now(), mode, side -> study.team().map(side.team().id()::equals).orElse(true))
        .only(study.matches());
  }

  /**
   * A team's players, shapes and absentees before its next match.
   *
   * @throws RefusedException if no match says who started
   */
  public TeamState state(TeamId team) {
    if (!now().day().hasLineupOf(team)) {
      throw new RefusedException("No match of " + nameOf(team) + " says who started.");
    }
    return now().day().team(team);
  }

  Lineups now() {
    return now.get();
  }

  private String nameOf(TeamId team) {
    return baseline.names().of(team);
  }

  private boolean hasEvents(TeamId team) {
    return baseline.matches().stream().anyMatch(match -> match.hasEvents() && match.involves(team));
  }

  private Optional<TeamMatch> lastListed(TeamId team) {
    return now().known().dated().of(team).stream()
        .filter(TeamMatch::hasLineup)
        .reduce((earlier, later) -> later);
  }

  private TeamMatch requireLast(TeamId team) {
    String name = state(team).team().name();
    return lastListed(team)
        .orElseThrow(
            () ->
                new RefusedException(
                    "No match of "
                        + name
                        + " has a date, so none is the last. Give dates with `edit match`."));
  }

  /** Another vendor's ids are other players, so its squads need not be read. */
  private List<MatchSheet> sameVendor(List<MatchSheet> matches) {
    Set<String> vendors =
        baseline.matches().stream().map(match -> Competition.of(match).vendor()).collect(toSet());
    return matches.stream()
        .filter(match -> vendors.contains(Competition.of(match).vendor()))
        .toList();
  }
}
