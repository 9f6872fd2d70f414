package dev.touchline.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.results.Request;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command can reach. The workspace is opened only by commands that ask for it. */
abstract class Subcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;
  private @Nullable Workspace workspace;
  private @Nullable Studies studies;

  final Path workspaceFolder() {
    return ((Main) spec().root().userObject()).workspace;
  }

  final Workspace workspace() {
    if (workspace == null) {
      workspace = Workspace.open(workspaceFolder(), progress());
    }
    return workspace;
  }

  final Studies studies() {
    if (studies == null) {
      studies = new Studies(workspace());
    }
    return studies;
  }

  /** Says which season a question about a team was put to, unless the user chose it. */
  final Study study(Scope scope) {
    Study study = studies().of(scope);
    if (study.team().isPresent() && scope.season() == null && scope.matches().isEmpty()) {
      err()
          .println(
              study.names().of(study.team().get())
                  + ": "
                  + study.seasons().stream().map(Season::title).collect(joining(", "))
                  + ".");
    }
    return study;
  }

  /** Default settings, with remarks on standard error. */
  final Request request() {
    return Request.DEFAULT.remarkingTo(err()::println);
  }

  /** For results. */
  final PrintWriter out() {
    return spec().commandLine().getOut();
  }

  /** For progress, warnings and what to open next. */
  final PrintWriter err() {
    return spec().commandLine().getErr();
  }

  final Progress progress() {
    return ProgressLine.onTerminal(err());
  }

  /** Thrown, it prints the command's usage and exits with status 2. */
  final ParameterException wrongUsage(String message) {
    return new ParameterException(spec().commandLine(), message);
  }

  /** Makes the folders that an output file needs. */
  static Path withFolder(Path file) throws IOException {
    Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
    return file;
  }

  final CommandSpec spec() {
    return requireNonNull(spec);
  }
}
