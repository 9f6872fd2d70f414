package dev.touchline.cli;

import dev.touchline.join.Link;
import dev.touchline.match.PlayerId;
import dev.touchline.table.FeedTables;
import dev.touchline.table.Table;
import dev.touchline.typed.MappingFile;
import java.nio.file.Path;
import java.util.List;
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
  @Mixin private MatchFilter filter = new MatchFilter();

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
    List<Link> links =
        filter.matches(this).stream().flatMap(match -> workspace().link(match).stream()).toList();
    return players
        ? FeedTables.players(links, id -> names().of((PlayerId) workspace().idsOf(id).get(0)))
        : FeedTables.clocks(links);
  }
}
