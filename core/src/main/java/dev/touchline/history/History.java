package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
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

  /** Matches that kicked off together, and all that was known then. */
  public record Round(History known, List<PlayedMatch> matches) {}

  /** The matches must be in order of kick-off, undated ones last. */
  public History(List<PlayedMatch> matches) {
    this.matches = List.copyOf(matches);
    byTeam = new LinkedHashMap<>();
    byCompetition = new LinkedHashMap<>();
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

  public List<PlayedMatch> matches() {
    return known(matches, PlayedMatch::sheet);
  }

  public List<TeamMatch> of(TeamId team) {
    return known(byTeam.getOrDefault(team, List.of()), TeamMatch::sheet);
  }

  public List<PlayedMatch> of(Competition competition) {
    return known(byCompetition.getOrDefault(competition, List.of()), PlayedMatch::sheet);
  }

  /** The teams that have played, in order of their first match. */
  public List<TeamId> teams() {
    return byTeam.keySet().stream().filter(team -> !of(team).isEmpty()).toList();
  }

  /** The dated matches by kick-off, each group with the matches that were over by then. */
  public List<Round> rounds() {
    return rounds(matches());
  }

  /** The rounds of one competition. What is known at each still spans all competitions. */
  public List<Round> rounds(Competition competition) {
    return rounds(of(competition));
  }

  private List<Round> rounds(List<PlayedMatch> played) {
    Map<Instant, List<PlayedMatch>> byKickOff = new LinkedHashMap<>();
    for (PlayedMatch match : played) {
      Instant kickOff = match.sheet().kickOff();
      if (kickOff != null) {
        byKickOff.computeIfAbsent(kickOff, time -> new ArrayList<>()).add(match);
      }
    }
    return byKickOff.entrySet().stream()
        .map(round -> new Round(knownAt(round.getKey()), round.getValue()))
        .toList();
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
