package dev.touchline.report.team;

import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import java.util.List;

/** One side of a team's game. */
interface Chapter {
  /** What the evidence is strong enough to say, the most telling first. */
  List<Finding> findings();

  /** Ways in which the team is ordinary, as well counted as the findings but of less interest. */
  default List<Finding> background() {
    return List.of();
  }

  /** What a coach needs before a match. */
  Section section();

  /** What the team's own page adds to that section, for the analyst. */
  default List<Part> detail() {
    return List.of();
  }
}
