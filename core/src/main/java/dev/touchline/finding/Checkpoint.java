package dev.touchline.finding;

import dev.touchline.history.Scope;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A day in a season, and what came after it.
 *
 * @param later the profile of the next {@link Finding#HORIZON} matches of each team that had so
 *     many
 */
public record Checkpoint(LocalDate day, Profile later) {

  /**
   * One every so many rounds of a season, for as long as most teams have enough matches to come.
   */
  public static List<Checkpoint> through(List<Performance> season, int roundsApart) {
    SortedMap<LocalDate, List<Performance>> byDay = new TreeMap<>();
    for (Performance one : season) {
      one.match()
          .date()
          .ifPresent(day -> byDay.computeIfAbsent(day, key -> new ArrayList<>()).add(one));
    }
    int teams = Performance.byTeam(season).size();
    List<Checkpoint> points = new ArrayList<>();
    int played = 0;
    int due = roundsApart * teams;
    for (var entry : byDay.entrySet()) {
      if (played >= due) {
        due += roundsApart * teams;
        List<Performance> next = next(byDay.tailMap(entry.getKey()));
        if (2 * next.size() > teams * Finding.HORIZON) {
          points.add(new Checkpoint(entry.getKey(), new Profile(next)));
        }
      }
      played += entry.getValue().size();
    }
    return points;
  }

  private static List<Performance> next(SortedMap<LocalDate, List<Performance>> toCome) {
    return Performance.byTeam(toCome.values().stream().flatMap(List::stream).toList())
        .values()
        .stream()
        .filter(own -> own.size() >= Finding.HORIZON)
        .flatMap(own -> own.stream().limit(Finding.HORIZON))
        .toList();
  }

  public List<Performance> earlier(List<Performance> performances) {
    Scope before = Scope.ALL.withBefore(day);
    return performances.stream().filter(one -> before.knows(one.match())).toList();
  }
}
