package dev.touchline.cli;

import dev.touchline.table.Table;
import dev.touchline.table.TableFormat;
import dev.touchline.workspace.Sql;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command whose result is one table. */
abstract class TableCommand extends Subcommand {
  enum Format {
    TABLE,
    CSV,
    JSON,
    PARQUET
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (default), csv, json or parquet.")
  private Format format = Format.TABLE;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file. Parquet needs one.")
  private @Nullable Path file;

  abstract Table table();

  @Override
  public final Integer call() throws IOException {
    if (file == null) {
      if (format == Format.PARQUET) {
        throw wrongUsage("Parquet needs a file: add -o FILE.");
      }
      TableFormat.valueOf(format.name()).write(table(), out());
      return Main.DONE;
    }
    Table table = table();

    if (format == Format.PARQUET) {
      Sql.writeParquet(table, withFolder(file));
    } else {
      try (Writer writer = Files.newBufferedWriter(withFolder(file))) {
        TableFormat.valueOf(format.name()).write(table, writer);
      }
    }
    return Main.DONE;
  }
}
