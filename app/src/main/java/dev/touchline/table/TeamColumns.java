package dev.touchline.table;

import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Names;
import dev.touchline.history.Team;
import dev.touchline.history.Teammate;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.function.Function;

/** How every table writes a team and a list of its players. */
final class TeamColumns {
  private TeamColumns() {}

  /** Starts a table with the team's id and name. */
  static <R> Table.Builder<R> ofTeams(List<R> rows, Function<R, TeamId> team, Names names) {
    return Table.of(rows)
        .column("team_id", team::apply)
        .column("team", row -> names.of(team.apply(row)));
  }

  /** Ends a table with the team's name and vendor. */
  static <R> Table withTeam(Table.Builder<R> table, Function<R, Team> team) {
    return table
        .column("team", row -> team.apply(row).name())
        .column("vendor", row -> team.apply(row).id().vendor())
        .build();
  }

  static String ids(List<PlayerId> players) {
    return players.stream().map(PlayerId::id).collect(joining(" "));
  }

  static String names(List<Teammate> players, String separator) {
    return players.stream().map(Teammate::name).collect(joining(separator));
  }
}
