package dev.touchline.cli;

import dev.touchline.results.Export;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write every result in scope as a Parquet file.",
    footer = {"", "Example:", "  touchline export results --season 2020/2021"})
final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "The folder to write to.")
  private Path folder = Path.of("");

  @Mixin private ScopeOptions options = new ScopeOptions();

  @Override
  public Integer call() throws IOException {
    List<Path> files = Export.toFolder(study(options.scope()), folder, request());
    err().println("Wrote " + files.size() + " tables to " + folder + ".");
    return Main.DONE;
  }
}
