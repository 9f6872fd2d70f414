package dev.touchline.cli;

import dev.touchline.analysis.FormationLearning;
import dev.touchline.analysis.ObservationFile;
import dev.touchline.analysis.Study;
import dev.touchline.analysis.TemplateFile;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.training.Sample;
import dev.touchline.formation.training.Trainer;
import dev.touchline.formation.training.Validation;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.results.Needs;
import dev.touchline.results.WindowResults;
import dev.touchline.table.Table;
import dev.touchline.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code formations} commands that show, learn and replace the template library. */
final class TemplateCommands {
  private TemplateCommands() {}

  /** A command that learns from the workspace's windows or from a file of them. */
  abstract static class Learning extends TableCommand {
    @Option(
        names = "--observations",
        paramLabel = "FILE.csv",
        description = "Learn from this output of 'formations observations' instead.")
    private @Nullable Path file;

    @Mixin private ScopeOptions options = new ScopeOptions();

    private List<Sample> stored() {
      Study study = study(options.scope());
      Needs.TRACKING.require(study);
      return FormationLearning.samples(study);
    }

    /** None where a file is read, since its observations have no dates. */
    final List<MatchSheet> matches() {
      return file == null ? study(options.scope()).matches() : List.of();
    }

    final List<Sample> samples() {
      List<Sample> samples = file == null ? stored() : ObservationFile.read(file);
      long unusable = samples.stream().filter(sample -> !sample.isUsable()).count();
      if (unusable > 0) {
        err().println("Left out " + unusable + " observations in which a side was short.");
      }
      return samples;
    }
  }

  private static Table use(
      TemplateLibrary library, List<MatchSheet> learntFrom, Subcommand command) {
    new FormationLearning(Workspace.openOrCreate(command.workspaceFolder(), command.progress()))
        .use(library, learntFrom);
    command
        .err()
        .println(
            "The workspace now uses %s templates, %s. Next: touchline formations timeline"
                .formatted(library.templates().size(), library.origin()));
    return WindowResults.TEMPLATES.of(library.templates());
  }

  @Command(
      name = "templates",
      description = "The template library in use, a row for each role.",
      footer = {"", "Example:", "  touchline formations templates --format csv > library.csv"})
  static final class Templates extends TableCommand {
    @Override
    Table table() {
      return WindowResults.templates(
          Workspace.existsAt(workspaceFolder())
              ? study(Scope.ALL).formations().library()
              : TemplateLibrary.BUILT_IN);
    }
  }

  @Command(
      name = "train",
      description = "Learns a league's own templates, and uses them in place of the built-in ones.",
      footer = {"", "Example:", "  touchline formations train --templates 12"})
  static final class Train extends Learning {
    @Option(names = "--templates", paramLabel = "N", description = "How many; 20 by default.")
    private int templates = Trainer.DEFAULT_TEMPLATES;

    @Override
    Table table() {
      if (templates < 1 || templates > Trainer.MOST_TEMPLATES) {
        throw wrongUsage("--templates must be from 1 to " + Trainer.MOST_TEMPLATES + ".");
      }
      return use(Trainer.train(samples(), templates), matches(), this);
    }
  }

  @Command(
      name = "validate",
      description = "Silhouette, stability and held-out fit, to choose the number of templates.",
      footer = {"", "Example:", "  touchline formations validate --templates 6,10,14"})
  static final class Validate extends Learning {
    private static final List<Integer> USUAL_COUNTS = List.of(2, 4, 6, 8, 12, 16, 20, 25, 30);

    @Option(
        names = "--templates",
        paramLabel = "N",
        split = ",",
        description = "The numbers to try; by default, those up to 30 that the data can bear.")
    private @Nullable List<Integer> counts;

    @Override
    Table table() {
      if (counts != null && counts.stream().anyMatch(count -> count < 2)) {
        throw wrongUsage("--templates must be 2 or more.");
      }
      Validation validation = new Validation(samples());
      int most = Math.max(2, validation.mostTemplates());
      List<Integer> tried =
          counts == null ? USUAL_COUNTS.stream().filter(count -> count <= most).toList() : counts;
      return WindowResults.VALIDATION.of(tried.stream().map(validation::score).toList());
    }
  }

  @Command(
      name = "use",
      description = "Uses a library from another workspace, or goes back to the built-in one.",
      footer = {"", "Example:", "  touchline formations use library.csv"})
  static final class Use extends TableCommand {
    @Parameters(
        arity = "0..1",
        paramLabel = "FILE.csv",
        description = "The output of 'formations templates'.")
    private @Nullable Path file;

    @Option(names = "--built-in", description = "Discard the workspace's own library.")
    private boolean builtIn;

    @Override
    Table table() {
      if (builtIn == (file != null)) {
        throw wrongUsage("Give either a file or --built-in.");
      }
      return use(
          file == null ? TemplateLibrary.BUILT_IN : TemplateFile.read(file), List.of(), this);
    }
  }
}
