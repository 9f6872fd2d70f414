package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.function.Function;

/**
 * Under a venue or the last few matches, a match may count for one of its teams and not the other.
 */
final class TeamByTeam {
  private TeamByTeam() {}

  /** Each team's rows from its own matches in scope. They keep their order only within a team. */
  static <R> List<R> rows(
      Study study, Function<List<MatchSheet>, List<R>> rowsOf, Function<R, TeamId> teamOf) {
    if (!study.scope().differsByTeam()) {
      return rowsOf.apply(study.matches());
    }
    return study.teams().stream()
        .flatMap(
            team ->
                rowsOf.apply(study.matchesOf(team)).stream()
                    .filter(row -> teamOf.apply(row).equals(team)))
        .toList();
  }
}
