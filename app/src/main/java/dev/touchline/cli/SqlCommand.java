package dev.touchline.cli;

import dev.touchline.table.Table;
import dev.touchline.workspace.Sql;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "sql",
    description = "Query the workspace's tables in DuckDB's SQL.",
    footer = {
      "",
      "Examples:",
      "  touchline sql \"SHOW TABLES\"",
      "  touchline sql \"SELECT type, count(*) FROM actions GROUP BY type\""
    })
final class SqlCommand extends TableCommand {
  @Parameters(paramLabel = "QUERY", description = "One SELECT, SHOW, DESCRIBE or SUMMARIZE.")
  private String query = "";

  @Override
  Table table() {
    Sql.Result result = Sql.query(workspace(), query);
    var table = Table.of(result.rows());
    for (int index = 0; index < result.columns().size(); index++) {
      int column = index;
      table.column(result.columns().get(column), row -> row.get(column));
    }
    return table.build();
  }
}
