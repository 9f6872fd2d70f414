package dev.touchline.cli;

import dev.touchline.history.Scope;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Every option of a scope. */
final class ScopeOptions extends MatchOptions {
  @Option(names = "--team", paramLabel = "TEAM", description = "Only this team, by id or name.")
  private @Nullable String team;

  @Override
  Scope scope() {
    return super.scope().withTeam(team);
  }
}
