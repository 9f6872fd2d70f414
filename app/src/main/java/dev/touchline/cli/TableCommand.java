package dev.touchline.cli;

import dev.touchline.table.Table;
import dev.touchline.table.TableFormat;
import java.io.IOException;
import picocli.CommandLine.Option;

/** A command whose result is one table. */
abstract class TableCommand extends Subcommand {
  @Option(names = "--format", paramLabel = "FORMAT", description = "table (default), csv or json.")
  private TableFormat format = TableFormat.TABLE;

  abstract Table table();

  @Override
  public final Integer call() throws IOException {
    format.write(table(), out());
    return Main.DONE;
  }
}
