package dev.touchline.report.common;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The matches that a page draws on, and the doubts about their data. */
public final class MatchList {
  private final Study study;
  private final List<MatchSheet> matches;

  public MatchList(Study study, List<MatchSheet> matches) {
    this.study = study;
    this.matches = matches;
  }

  /** One sentence for the top of a page, if any match has a warning. */
  public Notice notice() {
    long doubted =
        matches.stream().filter(match -> !study.baseline().warnings(match).isEmpty()).count();
    String sentence =
        "The data of %s came with a warning. The list of matches at the end says why."
            .formatted(Words.outOf(doubted, matches.size(), "match"));
    return new Notice(doubted == 0 ? List.of() : List.of(sentence));
  }

  /** The latest first. */
  public Section section() {
    List<MatchSheet> latestFirst = new ArrayList<>(matches);
    Collections.reverse(latestFirst);
    boolean alike = matches.stream().map(MatchList::feeds).distinct().count() == 1;
    Table table =
        Table.of(latestFirst)
            .column("Date", match -> Words.date(match).replace(' ', '\u00a0'))
            .column("Match", Words::result)
            .column("Data", match -> alike ? "" : feeds(match))
            .column("Warning", match -> String.join(" ", study.baseline().warnings(match)))
            .build();
    Listing listing =
        new Listing("match-list", "", "", Width.FULL, table)
            .linking("Match", latestFirst.stream().map(MatchSheet::id).toList());
    return Section.of("Matches", "", List.of(listing));
  }

  public static String feeds(MatchSheet match) {
    if (match.hasTracking()) {
      return match.hasEvents() ? "Tracking and events" : "Tracking";
    }
    return "Events";
  }
}
