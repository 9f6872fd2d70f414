package dev.touchline.history;

import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.VendorId;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user knows that no match sheet can hold. Corrected names, dates, seasons and venues are
 * not here: the sheets themselves carry them.
 *
 * @param positions where players can play, the best first
 * @param notes the analyst's own words on a team, player or match
 */
public record Corrections(
    Map<PlayerId, List<Position>> positions,
    List<Absence> absences,
    Map<VendorId, List<String>> notes) {
  public static final Corrections NONE = new Corrections(Map.of(), List.of(), Map.of());

  /** From a day up to and including another; a null end is open. */
  public record Absence(
      PlayerId player, @Nullable LocalDate from, @Nullable LocalDate until, String reason) {
    public boolean covers(LocalDate day) {
      return (from == null || !day.isBefore(from)) && (until == null || !day.isAfter(until));
    }
  }

  public Corrections {
    positions = Map.copyOf(positions);
    absences = List.copyOf(absences);
    notes = Map.copyOf(notes);
  }

  public List<Position> positionsOf(PlayerId player) {
    return positions.getOrDefault(player, List.of());
  }

  public List<Absence> absencesOn(LocalDate day) {
    return absences.stream().filter(absence -> absence.covers(day)).toList();
  }

  public List<String> notesOn(VendorId subject) {
    return notes.getOrDefault(subject, List.of());
  }
}
