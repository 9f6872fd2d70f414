package dev.touchline.report.common;

import dev.touchline.analysis.Study;
import dev.touchline.match.VendorId;
import dev.touchline.report.page.Terms;

/** What the analyst has written about a team, a player or a match. */
public final class AnalystNotes {
  private AnalystNotes() {}

  public static Terms of(Study study, VendorId subject) {
    return new Terms(
        study.baseline().corrections().notesOn(subject).stream()
            .map(note -> new Terms.Term("Analyst's note", note))
            .toList());
  }
}
