package dev.touchline.cli;

import static java.util.Objects.requireNonNull;

import dev.touchline.analysis.Names;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.PrintWriter;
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
  private @Nullable Names names;

  final Path workspaceFolder() {
    return ((Main) spec().root().userObject()).workspace;
  }

  final Workspace workspace() {
    if (workspace == null) {
      workspace = Workspace.open(workspaceFolder(), progress());
    }
    return workspace;
  }

  final Names names() {
    if (names == null) {
      names = new Names(workspace());
    }
    return names;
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

  final void requirePositive(String option, int value) {
    if (value < 1) {
      throw wrongUsage(option + " must be 1 or more, not " + value + ".");
    }
  }

  final CommandSpec spec() {
    return requireNonNull(spec);
  }
}
