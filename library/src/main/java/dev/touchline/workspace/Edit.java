package dev.touchline.workspace;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.workspace.Correction.Field;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A correction that is ready to be saved by {@link Editor#apply}. One may be of many matches. */
public final class Edit {
  private static final int LONGEST_NAME = 200;
  private static final int LONGEST_NOTE = 2_000;
  private static final int FIRST_YEAR = 1850;
  private static final int LAST_YEAR = 2200;

  final List<Correction> rows;

  private Edit(List<Correction> rows) {
    this.rows = rows;
  }

  public static Edit name(PlayerId player, String name) {
    return of(player, Field.NAME, line("A name", name));
  }

  public static Edit name(TeamId team, String name) {
    return of(team, Field.NAME, line("A name", name));
  }

  /** Where a player can play, the best first. */
  public static Edit positions(PlayerId player, List<Position> positions) {
    if (positions.isEmpty() || positions.contains(Position.UNKNOWN)) {
      throw new RefusedException("Give one position or more.");
    }
    return of(
        player,
        Field.POSITIONS,
        positions.stream().distinct().map(Position::label).collect(joining(", ")));
  }

  /** Both days are included. Without a last day it holds until it is undone. */
  public static Edit absence(
      PlayerId player, LocalDate firstDay, @Nullable LocalDate lastDay, String reason) {
    if (lastDay != null && plausible(lastDay).isBefore(firstDay)) {
      throw new RefusedException(
          "The absence would end on %s, before it begins on %s.".formatted(lastDay, firstDay));
    }
    String why = reason.isBlank() ? "" : line("A reason", reason);
    return new Edit(
        List.of(Correction.of(player, Field.ABSENCE, why).during(plausible(firstDay), lastDay)));
  }

  /** The analyst's own words on a player, team or match, which its pages show. */
  public static Edit note(VendorId about, String text) {
    return of(about, Field.NOTE, text("A note", text, LONGEST_NOTE));
  }

  public static Edit kickOff(MatchSheet match, Instant kickOff) {
    plausible(LocalDate.ofInstant(kickOff, ZoneOffset.UTC));
    return of(match.id(), Field.KICK_OFF, kickOff.toString());
  }

  /** The time of day stays. An undated match is put at noon, UTC. */
  public static Edit date(MatchSheet match, LocalDate day) {
    Instant known = match.kickOff();
    LocalTime time = known == null ? LocalTime.NOON : LocalTime.ofInstant(known, ZoneOffset.UTC);
    return kickOff(match, plausible(day).atTime(time).toInstant(ZoneOffset.UTC));
  }

  public static Edit competition(List<MatchSheet> matches, String name) {
    return of(matches, Field.COMPETITION, line("A competition", name));
  }

  public static Edit season(List<MatchSheet> matches, String name) {
    return of(matches, Field.SEASON, line("A season", name));
  }

  public static Edit round(List<MatchSheet> matches, String name) {
    return of(matches, Field.ROUND, line("A round", name));
  }

  /** Whether neither side was at home. */
  public static Edit neutral(List<MatchSheet> matches, boolean neutral) {
    return of(matches, Field.NEUTRAL, Boolean.toString(neutral));
  }

  private static Edit of(VendorId about, Field field, String value) {
    return new Edit(List.of(Correction.of(about, field, value)));
  }

  private static Edit of(List<MatchSheet> matches, Field field, String value) {
    return new Edit(
        matches.stream().map(match -> Correction.of(match.id(), field, value)).distinct().toList());
  }

  private static String line(String what, String text) {
    return text(what, text, LONGEST_NAME).replaceAll("\\s+", " ");
  }

  private static String text(String what, String text, int longest) {
    String plain = text.replace("\r\n", "\n").replaceAll("[\\p{Cc}&&[^\\n]]", " ").strip();
    if (plain.isEmpty() || plain.length() > longest) {
      throw new RefusedException(
          "%s needs 1 to %s characters, and this has %s.".formatted(what, longest, plain.length()));
    }
    return plain;
  }

  private static LocalDate plausible(LocalDate day) {
    if (day.getYear() < FIRST_YEAR || day.getYear() > LAST_YEAR) {
      throw new RefusedException(
          "%s is not between the years %s and %s.".formatted(day, FIRST_YEAR, LAST_YEAR));
    }
    return day;
  }
}
