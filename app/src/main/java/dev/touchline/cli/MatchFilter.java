package dev.touchline.cli;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that narrow a table to one match or one team. */
final class MatchFilter {
  @Option(names = "--match", paramLabel = "MATCH", description = "Only this match, by id or name.")
  private @Nullable String match;

  @Option(names = "--team", paramLabel = "TEAM", description = "Only this team, by id or name.")
  private @Nullable String team;

  Optional<TeamId> team(Subcommand command) {
    return Optional.ofNullable(team).map(name -> command.names().team(name));
  }

  /** The chosen match, else the chosen team's matches, else all. */
  List<MatchSheet> matches(Subcommand command) {
    List<MatchSheet> matches =
        match == null ? command.workspace().matches() : List.of(command.names().match(match));
    Optional<TeamId> chosen = team(command);
    List<MatchSheet> played =
        matches.stream().filter(sheet -> chosen.map(sheet::involves).orElse(true)).toList();
    if (chosen.isPresent() && played.isEmpty()) {
      throw new RefusedException(
          command.names().of(chosen.get()) + " did not play in " + matches.get(0).title() + ".");
    }
    return played;
  }

  /** Those of {@link #matches} that have tracking; refuses if there are none. */
  List<MatchSheet> tracked(Subcommand command) {
    List<MatchSheet> tracked = MatchSheet.withTracking(matches(command));
    if (tracked.isEmpty()) {
      throw new RefusedException("This needs tracking, and none of these matches has any.");
    }
    return tracked;
  }

  /** The chosen team's rows, else all. */
  <R> List<R> ofTeam(Subcommand command, List<R> rows, Function<R, TeamId> owner) {
    return team(command)
        .map(chosen -> rows.stream().filter(row -> owner.apply(row).equals(chosen)).toList())
        .orElse(rows);
  }
}
