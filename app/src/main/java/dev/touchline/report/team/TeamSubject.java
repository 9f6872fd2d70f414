package dev.touchline.report.team;

import dev.touchline.analysis.Study;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.SquadLabels;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The team that a page is about.
 *
 * @param matches those of its matches that the page draws on, earliest first
 * @param squad from all its known matches, as a likely starter may be in none of those
 */
record TeamSubject(Study study, TeamId team, List<MatchSheet> matches, SquadLabels squad) {
  /** This team's rows, out of those of every team that it met. */
  <R> List<R> rows(List<R> rows, Function<R, TeamId> teamOf) {
    return rows.stream().filter(row -> teamOf.apply(row).equals(team)).toList();
  }

  <R> Optional<R> row(List<R> rows, Function<R, TeamId> teamOf) {
    return rows(rows, teamOf).stream().findFirst();
  }
}
