package dev.touchline.cli;

import dev.touchline.results.Export;
import dev.touchline.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "sql",
    description = "Query the stored tables and the results in DuckDB's SQL.",
    footer = {
      "",
      "Examples:",
      "  touchline sql \"SHOW TABLES\"",
      "  touchline sql \"SELECT name, value FROM values_players WHERE minutes > 900\""
    })
final class SqlCommand extends TableCommand {
  @Parameters(paramLabel = "QUERY", description = "One SELECT, SHOW, DESCRIBE or SUMMARIZE.")
  private String query = "";

  @Mixin private ScopeOptions options = new ScopeOptions();

  @Override
  Table table() {
    return Export.query(workspace(), study(options.scope()), query, request());
  }
}
