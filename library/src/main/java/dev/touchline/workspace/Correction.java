package dev.touchline.workspace;

import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the user has said of a player, team or match: a row of the table {@code
 * corrections}. Of two that set the same field the later stands; absences and notes add up.
 *
 * @param number what it is undone by; one edit of several matches gives them all the same
 * @param value the field's new value as text; for an absence, its reason
 * @param firstDay of an absence
 * @param lastDay of an absence, if its end is known
 */
public record Correction(
    int number,
    Subject subject,
    String vendor,
    String id,
    Field field,
    String value,
    @Nullable LocalDate firstDay,
    @Nullable LocalDate lastDay) {
  static final SavedTable<Correction> TABLE = new SavedTable<>("corrections", Correction.class);

  /** What is corrected. */
  public enum Subject {
    PLAYER,
    TEAM,
    MATCH
  }

  /** What is said of it. */
  public enum Field {
    NAME,
    POSITIONS,
    ABSENCE,
    NOTE,
    KICK_OFF,
    COMPETITION,
    SEASON,
    ROUND,
    NEUTRAL
  }

  /** Not yet numbered. */
  static Correction of(VendorId about, Field field, String value) {
    Subject subject =
        about instanceof PlayerId
            ? Subject.PLAYER
            : about instanceof TeamId ? Subject.TEAM : Subject.MATCH;
    return new Correction(0, subject, about.vendor(), about.id(), field, value, null, null);
  }

  public VendorId about() {
    return switch (subject) {
      case PLAYER -> new PlayerId(vendor, id);
      case TEAM -> new TeamId(vendor, id);
      case MATCH -> new MatchId(vendor, id);
    };
  }

  Correction numbered(int newNumber) {
    return new Correction(newNumber, subject, vendor, id, field, value, firstDay, lastDay);
  }

  Correction during(LocalDate first, @Nullable LocalDate last) {
    return new Correction(number, subject, vendor, id, field, value, first, last);
  }
}
