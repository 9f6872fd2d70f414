package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which matches a question is about, in the user's own words. Null leaves a limit open.
 *
 * @param competition its name, or part of it
 * @param season such as 2020/2021 or 2020-21; a team's latest unless dates or matches are given
 * @param from the first day included
 * @param before the first day left out; later matches are hidden from models too
 * @param last how many of each team's matches
 * @param venue where each team played
 * @param matches ids or names; empty for any
 * @param team an id or a name
 */
public record Scope(
    @Nullable String competition,
    @Nullable String season,
    @Nullable LocalDate from,
    @Nullable LocalDate before,
    @Nullable Integer last,
    @Nullable Side venue,
    List<String> matches,
    @Nullable String team) {
  public static final Scope ALL = new Scope(null, null, null, null, null, null, List.of(), null);

  public Scope {
    matches = List.copyOf(matches);
    if (last != null && last < 1) {
      throw new RefusedException("The number of last matches must be 1 or more, not " + last + ".");
    }
    if (from != null && before != null && !from.isBefore(before)) {
      throw new RefusedException("No day is both from " + from + " and before " + before + ".");
    }
  }

  public Scope withCompetition(@Nullable String name) {
    return new Scope(name, season, from, before, last, venue, matches, team);
  }

  public Scope withSeason(@Nullable String name) {
    return new Scope(competition, name, from, before, last, venue, matches, team);
  }

  public Scope withFrom(@Nullable LocalDate day) {
    return new Scope(competition, season, day, before, last, venue, matches, team);
  }

  public Scope withBefore(@Nullable LocalDate day) {
    return new Scope(competition, season, from, day, last, venue, matches, team);
  }

  public Scope withLast(@Nullable Integer count) {
    return new Scope(competition, season, from, before, count, venue, matches, team);
  }

  public Scope withVenue(@Nullable Side side) {
    return new Scope(competition, season, from, before, last, side, matches, team);
  }

  public Scope withMatches(List<String> idsOrNames) {
    return new Scope(competition, season, from, before, last, venue, idsOrNames, team);
  }

  public Scope withTeam(@Nullable String idOrName) {
    return new Scope(competition, season, from, before, last, venue, matches, idOrName);
  }

  /** Whether a match had been played by then. An undated one is in no question about order. */
  public boolean knows(MatchSheet match) {
    LocalDate end = before;
    return end == null || match.date().filter(day -> day.isBefore(end)).isPresent();
  }

  /** Whether a match lies within the dates. */
  public boolean spans(MatchSheet match) {
    LocalDate start = from;
    return knows(match)
        && (start == null || match.date().filter(day -> !day.isBefore(start)).isPresent());
  }

  /** Whether two teams that met may differ on whether that match counts. */
  public boolean differsByTeam() {
    return last != null || venue != null;
  }

  /** A team's share of some matches that are in order of kick-off: at the venue, then the last. */
  public List<MatchSheet> playedBy(TeamId subject, List<MatchSheet> inOrder) {
    List<MatchSheet> played =
        inOrder.stream()
            .filter(
                match ->
                    match
                        .sideOf(subject)
                        .filter(side -> venue == null || side == venue)
                        .isPresent())
            .filter(match -> last == null || match.kickOff() != null)
            .toList();
    return last == null ? played : played.subList(Math.max(0, played.size() - last), played.size());
  }
}
