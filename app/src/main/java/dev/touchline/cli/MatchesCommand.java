package dev.touchline.cli;

import dev.touchline.table.MatchTables;
import dev.touchline.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "matches",
    description = "List the matches in the workspace.",
    footer = {"", "Example:", "  touchline matches --team arsenal --format csv"})
final class MatchesCommand extends TableCommand {
  @Mixin private MatchFilter filter = new MatchFilter();

  @Override
  Table table() {
    return MatchTables.matches(filter.matches(this));
  }
}
