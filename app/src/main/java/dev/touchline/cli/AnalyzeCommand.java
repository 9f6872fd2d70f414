package dev.touchline.cli;

import dev.touchline.analysis.FormationLearning;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.history.Scope;
import dev.touchline.match.RefusedException;
import dev.touchline.report.ReportFolder;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "analyze",
    description = "Import vendor files, analyse the workspace and write its report.",
    footer = {"", "Example:", "  touchline analyze ~/season --learn"})
final class AnalyzeCommand extends Subcommand {
  @Mixin private ImportOptions options = new ImportOptions();

  @Option(
      names = "--learn",
      description = "Learn formation templates from the workspace's tracking, and use them.")
  private boolean learn;

  @Override
  public Integer call() throws IOException {
    return analyze(this, options.paths, options.replace, learn);
  }

  /** The whole job. Files that are refused fail the command, but do not stop the report. */
  static int analyze(Subcommand command, List<Path> paths, boolean replace, boolean learn)
      throws IOException {
    ImportSummary summary = ImportCommand.importFiles(command, paths, replace);
    if (summary.foundMatches()) {
      if (learn) {
        command.err().println(learn(command.workspace()));
      }
      command
          .err()
          .println("Open " + ReportFolder.write(command.workspaceFolder(), command.progress()));
    }
    return ImportCommand.statusOf(summary);
  }

  /** Returns what to tell the user. */
  private static String learn(Workspace workspace) {
    Study everything = new Studies(workspace).of(Scope.ALL);
    try {
      TemplateLibrary library = new FormationLearning(workspace).train(everything);
      return "Learnt " + library.templates().size() + " templates.";
    } catch (RefusedException tooFew) {
      boolean learntBefore = everything.formations().library().learnt();
      return "No templates were learnt: %s%nThe report uses the %s."
          .formatted(
              tooFew.getMessage(), learntBefore ? "library learnt before" : "built-in library");
    }
  }
}
