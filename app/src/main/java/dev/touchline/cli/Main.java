package dev.touchline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.touchline.match.RefusedException;
import dev.touchline.workspace.Build;
import dev.touchline.workspace.Workspace;
import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code touchline} command. */
@Command(
    name = "touchline",
    description = "Formations from tracking data and teamwork from event data.",
    versionProvider = Main.Version.class,
    footer = {"", "Start with:", "  touchline demo", "  touchline analyze FOLDER"})
public final class Main {
  static final int DONE = 0;
  static final int REFUSED = 1;

  @Option(
      names = {"-w", "--workspace"},
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "The workspace folder (default: ./workspace).")
  Path workspace = Path.of("workspace");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show stack traces.")
  boolean debug;

  public static void main(String[] arguments) {
    Supplier<Integer> command =
        () ->
            run(
                new PrintWriter(System.out, false, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                arguments);
    System.exit(Commands.namesNone(arguments) ? command.get() : Workspace.whileStarting(command));
  }

  /** Runs one command and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    Main main = new Main();
    try {
      return Commands.parserFor(main, arguments)
          .registerConverter(
              LocalDate.class, written("a date such as 2024-03-02", LocalDate::parse))
          .registerConverter(LocalTime.class, written("a time such as 19:45", LocalTime::parse))
          .setUsageHelpWidth(100)
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExecutionExceptionHandler((failure, command, parsed) -> main.explain(failure, err))
          .execute(arguments);
    } catch (VirtualMachineError | LinkageError failure) {
      return main.explain(failure, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static <T> CommandLine.ITypeConverter<T> written(String form, Function<String, T> parse) {
    return text -> {
      try {
        return parse.apply(text);
      } catch (DateTimeParseException e) {
        throw new CommandLine.TypeConversionException("'" + text + "' is not " + form + ".");
      }
    };
  }

  int explain(Throwable failure, PrintWriter err) {
    err.println(messageFor(failure));
    if (debug) {
      failure.printStackTrace(err);
    }
    return REFUSED;
  }

  private static String messageFor(Throwable failure) {
    if (failure instanceof RefusedException || failure instanceof WorkspaceException) {
      return String.valueOf(failure.getMessage());
    }
    if (failure instanceof UncheckedIOException && failure.getCause() != null) {
      return messageFor(failure.getCause());
    }
    if (failure instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is a file, and a folder is needed there.";
    }
    if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + ": there is no such file or folder.";
    }
    if (failure instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission is denied.";
    }
    if (failure instanceof IOException) {
      return "A file cannot be used: " + failure.getMessage();
    }
    if (failure instanceof OutOfMemoryError) {
      return "Out of memory. Allow more, as with TOUCHLINE_JAVA_OPTIONS=-Xmx4g.";
    }
    return "Touchline has a fault: " + failure + "\nRun again with --debug to see where.";
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Touchline " + Build.CURRENT.version()};
    }
  }
}
