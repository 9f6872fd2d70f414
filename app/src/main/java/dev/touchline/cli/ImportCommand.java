package dev.touchline.cli;

import dev.touchline.ingest.Importer;
import dev.touchline.match.Note;
import dev.touchline.vendor.VendorFiles;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "import",
    description = "Import vendor files or folders, recognised by their content.",
    footer = {"", "Example:", "  touchline import ~/tracking ~/events/round-12.zip"})
final class ImportCommand extends Subcommand {

  @Mixin private ImportOptions options = new ImportOptions();

  @Override
  public Integer call() throws IOException {
    ImportSummary summary = importFiles(this, options.paths, options.replace);
    if (summary.foundMatches()) {
      err().println("Next: touchline matches, or touchline analyze for the report.");
    }
    return statusOf(summary);
  }

  /** Imports, and tells the user what happened. */
  static ImportSummary importFiles(Subcommand command, List<Path> paths, boolean replace)
      throws IOException {
    ImportSummary summary =
        Importer.run(
            command.workspaceFolder(), VendorFiles.survey(paths), replace, command.progress());
    PrintWriter err = command.err();
    summary.describe().forEach(err::println);
    if (new DemoLeftovers(command.workspaceFolder()).clearForRealMatches()) {
      err.println("The demo's simulated matches were removed, so that they do not mix with yours.");
    }
    if (summary.added() + summary.replaced() > 0) {
      reportDuplicates(command.workspace(), err);
      if (command.workspace().hasFeedsToJoin()) {
        reportJoins(command.workspace(), err);
      }
    }
    return summary;
  }

  private static void reportDuplicates(Workspace workspace, PrintWriter err) {
    int unused = workspace.hasSeveralVendors() ? workspace.unusedFeeds().size() : 0;
    if (unused > 0) {
      err.printf(
          "Further feeds of the same matches, kept but not counted: %s. touchline quality says which are used, and touchline join --use VENDOR chooses.%n",
          unused);
    }
  }

  private static void reportJoins(Workspace workspace, PrintWriter err) {
    List<String> doubts =
        workspace.matches().stream()
            .flatMap(
                match ->
                    workspace.joinNotes(match).stream()
                        .filter(note -> note.kind() == Note.Kind.WARNING)
                        .map(note -> "Match " + match.id() + ": " + note.detail()))
            .toList();
    ImportSummary.describeWarnings(doubts).forEach(err::println);
    long joined =
        workspace.matches().stream().flatMap(match -> workspace.link(match).stream()).count();
    err.println("Matches with tracking and events joined: " + joined + " (see touchline join).");
  }

  static int statusOf(ImportSummary summary) {
    return summary.foundMatches() && summary.refusals().isEmpty() ? Main.DONE : Main.REFUSED;
  }
}
