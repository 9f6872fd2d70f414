package dev.touchline.analysis;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import java.util.List;
import java.util.stream.Stream;

/** What was read, inferred and dropped on the way to a match, and whether its goals add up. */
public record MatchQuality(MatchSheet sheet, List<Note> notes) {
  public static List<MatchQuality> of(Baseline baseline, List<MatchSheet> matches) {

    return matches.stream()
        .map(
            sheet ->
                new MatchQuality(
                    sheet,
                    Stream.concat(Stream.of(goals(sheet)), baseline.notes(sheet).stream())
                        .toList()))
        .toList();
  }

  public MatchQuality warningsOnly() {
    return new MatchQuality(
        sheet, notes.stream().filter(note -> note.kind() == Note.Kind.WARNING).toList());
  }

  /** The length of the periods, added time included. */
  public double minutes() {
    return sheet.periods().stream().mapToDouble(Period::duration).sum() / 60;
  }

  private static Note goals(MatchSheet sheet) {
    String unknown = ", so the state of the game is unknown.";
    String detail = "The timed goals agree with the score, " + sheet.score() + ".";
    if (!sheet.details().finished()) {
      detail = "The match is unfinished, and is in no table or forecast.";
    } else if (sheet.score() == null) {
      detail = "The files give no score" + unknown;
    } else if (!sheet.goalsAgreeWithScore()) {
      detail = "The timed goals do not add up to the score of " + sheet.score() + unknown;
    }
    return new Note(Note.Kind.READ, "goals", detail);
  }
}
