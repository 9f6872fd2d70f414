package dev.touchline.cli;

import dev.touchline.results.MatchResults;
import dev.touchline.table.Table;
import dev.touchline.typed.MappingFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "join",
    description =
        "Show how tracking and events were joined, or say which of their ids go together.",
    footer = {"", "Example:", "  touchline join --mapping ids.csv --players"})
final class JoinCommand extends TableCommand {
  @Mixin private ScopeOptions options = new ScopeOptions();

  @Option(
      names = "--mapping",
      paramLabel = "FILE",
      description =
          "A table of kind (match, team or player), tracking_id and events_id. It is kept, in place of any earlier one.")
  private @Nullable Path mapping;

  @Option(names = "--players", description = "List the players linked, not the clocks.")
  private boolean players;

  @Override
  Table table() {
    if (mapping != null) {
      MappingFile file = MappingFile.read(mapping, workspace().feeds());
      workspace().saveMapping(file.entries());
      file.warnings().forEach(warning -> err().println("Warning: " + warning));
    }
    return (players ? MatchResults.JOIN_PLAYERS : MatchResults.JOIN)
        .table(studies().inEverySeason(options.scope()));
  }
}
