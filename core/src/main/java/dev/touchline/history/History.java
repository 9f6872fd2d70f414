package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The matches known at some time. A backtest hands each model the history before kick-off and
 * nothing else, so no later match can reach it.
 */
public final class History {

  // From kick-off to the result, with the breaks and added time.
  private static final Duration MATCH = Duration.ofMinutes(115);
  private static final Duration WITH_EXTRA_TIME = Duration.ofMinutes(165);

  private final List<PlayedMatch> matches;
  private final Map<TeamId, List<TeamMatch>> byTeam;
  private final Map<Competition, List<PlayedMatch>> byCompetition;
  private final @Nullable Instant end;

  /** Filled when first asked for, as few questions need it. */
  private final Map<PlayerId, List<TeamMatch>> byPlayer;

  /** The matches must be in order of kick-off, undated ones last. */
  public History(List<PlayedMatch> matches) {
    this.matches = List.copyOf(matches);
    byTeam = new LinkedHashMap<>();
    byCompetition = new LinkedHashMap<>();
    byPlayer = new HashMap<>();
    end = null;
    for (PlayedMatch match : matches) {
      byCompetition
          .computeIfAbsent(Competition.of(match.sheet()), key -> new ArrayList<>())
          .add(match);
      for (TeamMatch side : match.sides()) {
        byTeam.computeIfAbsent(side.team().id(), team -> new ArrayList<>()).add(side);
      }
    }
  }

  private History(History whole, Instant end) {
    matches = whole.matches;
    byTeam = whole.byTeam;
    byCompetition = whole.byCompetition;
    byPlayer = whole.byPlayer;
    this.end = end;
  }

  /** The matches that were over by then. */
  public History knownAt(Instant time) {
    return new History(this, end == null || time.isBefore(end) ? time : end);
  }

  /** For questions about order, in which an undated match has no place. */
  public History dated() {
    return knownAt(Instant.MAX);
  }

  /** The dated matches, or all if none has a date. */
  public History datedIfAny() {
    return matches.isEmpty() || matches.get(0).sheet().kickOff() == null ? this : dated();
  }

  /** The weight of a match beside a later one, which is 1 if either has no date. */
  public static double fading(MatchSheet match, MatchSheet latest, double halfLifeDays) {
    Instant from = match.kickOff();
    Instant until = latest.kickOff();
    return from == null || until == null
        ? 1
        : Math.pow(0.5, Duration.between(from, until).toSeconds() / 86_400.0 / halfLifeDays);
  }

  public List<PlayedMatch> matches() {
    return known(matches, PlayedMatch::sheet);
  }

  public List<TeamMatch> of(TeamId team) {
    return known(byTeam.getOrDefault(team, List.of()), TeamMatch::sheet);
  }

  public List<PlayedMatch> of(Competition competition) {
    return known(byCompetition.getOrDefault(competition, List.of()), PlayedMatch::sheet);
  }

  /** Every squad that named a player, for any team. */
  public List<TeamMatch> of(PlayerId player) {
    synchronized (byPlayer) {
      if (byPlayer.isEmpty()) {
        for (TeamMatch side : PlayedMatch.sidesOf(matches)) {
          for (Player named : side.team().squad()) {
            byPlayer.computeIfAbsent(named.id(), id -> new ArrayList<>()).add(side);
          }
        }
      }
      return known(byPlayer.getOrDefault(player, List.of()), TeamMatch::sheet);
    }
  }

  /** The teams that have played, in order of their first match. */
  public List<TeamId> teams() {
    return byTeam.keySet().stream().filter(team -> !of(team).isEmpty()).toList();
  }

  /** A team's matches in the season of its last dated one; with no such match, all of them. */
  public List<TeamMatch> latestSeasonOf(TeamId team) {
    List<TeamMatch> dated = dated().of(team);
    if (dated.isEmpty()) {
      return of(team);
    }
    Season season = Season.of(dated.get(dated.size() - 1).sheet());
    return of(team).stream().filter(match -> Season.of(match.sheet()).equals(season)).toList();
  }

  /** The dated matches in order, those that kicked off together in one group. */
  public List<List<PlayedMatch>> rounds() {
    Map<Instant, List<PlayedMatch>> byKickOff = new LinkedHashMap<>();
    for (PlayedMatch match : dated().matches()) {
      byKickOff.computeIfAbsent(match.sheet().kickOff(), time -> new ArrayList<>()).add(match);
    }
    return List.copyOf(byKickOff.values());
  }

  private <T> List<T> known(List<T> inOrder, Function<T, MatchSheet> sheet) {
    Instant time = end;
    if (time == null) {
      return Collections.unmodifiableList(inOrder);
    }
    int count = inOrder.size();
    while (count > 0 && !isOver(sheet.apply(inOrder.get(count - 1)), MATCH, time)) {
      count--;
    }
    List<T> known = new ArrayList<>(inOrder.subList(0, count));
    while (count > 0 && !isOver(sheet.apply(known.get(--count)), WITH_EXTRA_TIME, time)) {
      if (sheet.apply(known.get(count)).wentToExtraTime()) {
        known.remove(count);
      }
    }
    return Collections.unmodifiableList(known);
  }

  private static boolean isOver(MatchSheet match, Duration length, Instant time) {
    Instant kickOff = match.kickOff();
    return kickOff != null && !kickOff.plus(length).isAfter(time);
  }
}
