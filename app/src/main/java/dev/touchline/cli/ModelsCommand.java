package dev.touchline.cli;

import dev.touchline.analysis.ModelChoice;
import dev.touchline.analysis.ModelFitting;
import dev.touchline.models.Models;
import dev.touchline.results.ModelResults;
import dev.touchline.table.Table;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "models",
    description = "The fitted models: where they came from, and fitting your own.",
    subcommands = {ModelsCommand.Listing.class, ModelsCommand.Fit.class, ModelsCommand.Use.class})
final class ModelsCommand {
  @Command(name = "list", description = "Each model with its origin, and which are in use.")
  static final class Listing extends TableCommand {
    @Option(
        names = "--before",
        paramLabel = "DATE",
        description = "Those that a question as of this day would use.")
    private @Nullable LocalDate before;

    @Override
    Table table() {
      Models models =
          Workspace.existsAt(workspaceFolder()) ? Models.of(workspace()) : Models.SHIPPED;
      return ModelResults.LIST.of(
          ModelChoice.list(before == null ? models : models.before(before)));
    }
  }

  @Command(
      name = "fit",
      description = "Fits models on your matches, scores them beside the shipped, and uses them.",
      footer = {"", "Example:", "  touchline models fit shots possession"})
  static final class Fit extends TableCommand {
    @Parameters(paramLabel = "MODEL", description = "As 'models list' names them; all by default.")
    private List<String> kinds = new ArrayList<>();

    @Option(
        names = "--to",
        paramLabel = "DIR",
        description = "Write the model files here, and leave the workspace's as they are.")
    private @Nullable Path folder;

    @Mixin private MatchOptions options = new MatchOptions();

    @Override
    Table table() {
      List<ModelFitting.Fit> fits = ModelFitting.fit(study(options.scope()), kinds, err()::println);
      if (folder != null) {
        write(fits, folder);
      } else {
        new ModelChoice(workspace()).use(fits);
        fits.stream().filter(ModelFitting.Fit::isWorseThanShipped).forEach(this::warn);
      }
      return ModelResults.FITS.of(fits);
    }

    private void warn(ModelFitting.Fit fit) {
      err()
          .println(
              "Your %1$s model scores worse than the shipped. To go back: models use --shipped %1$s"
                  .formatted(fit.format().kind()));
    }

    private static void write(List<ModelFitting.Fit> fits, Path folder) {
      try {
        Files.createDirectories(folder);
        for (ModelFitting.Fit fit : fits) {
          Files.writeString(folder.resolve(fit.format().fileName()), fit.file());
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Command(
      name = "use",
      description = "Uses model files from elsewhere, the shipped models, or your own again.",
      footer = {
        "",
        "Examples:",
        "  touchline models use shots.json",
        "  touchline models use --shipped shots"
      })
  static final class Use extends TableCommand {
    @Parameters(
        paramLabel = "FILE|MODEL",
        description = "Files; or with an option, the models that it is for (all by default).")
    private List<String> names = new ArrayList<>();

    @Option(names = "--shipped", description = "Use the shipped models. Your own are kept.")
    private boolean shipped;

    @Option(names = "--own", description = "Use those that you fitted or brought in.")
    private boolean own;

    @Override
    Table table() {
      if (shipped ? own : !own && names.isEmpty()) {
        throw wrongUsage("Give model files, or one of --shipped and --own.");
      }
      Workspace workspace = Workspace.openOrCreate(workspaceFolder(), progress());
      ModelChoice choice = new ModelChoice(workspace);
      if (shipped) {
        choice.useShipped(names);
      } else if (own) {
        choice.useOwn(names);
      } else {
        choice.useFiles(names.stream().map(Path::of).toList());
      }
      return ModelResults.LIST.of(ModelChoice.list(Models.of(workspace)));
    }
  }
}
