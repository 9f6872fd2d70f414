package dev.touchline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What to import, and how. */
final class ImportOptions {
  @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files or folders.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--replace",
      description = "Let a feed that covers less of a match replace the stored one.")
  boolean replace;
}
