package dev.touchline.report.team;

import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import java.util.List;

/** One side of a team's game. */
interface Chapter {
  /** Plain facts for page one, each a word and a sentence, such as "Shape" or "Suspended". */
  default List<Terms.Term> summary() {
    return List.of();
  }

  /** What a coach needs before a match. */
  Section section();

  /** What the team's own page adds to that section, for the analyst. */
  default List<Part> detail() {
    return List.of();
  }
}
