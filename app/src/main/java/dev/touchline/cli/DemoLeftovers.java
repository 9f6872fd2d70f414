package dev.touchline.cli;

import dev.touchline.analysis.FormationLearning;
import dev.touchline.analysis.Studies;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A newcomer runs the demo and then imports real files, both into the default workspace. Simulated
 * matches, and a library learnt from them, must not colour the real results.
 */
final class DemoLeftovers {
  private final Path folder;

  /** Says that the demo has run here, and which library it learnt. */
  private final Path mark;

  DemoLeftovers(Path workspace) {
    this.folder = workspace;
    this.mark = workspace.resolve("demo.txt");
  }

  void mark() throws IOException {
    Files.writeString(mark, libraryOf(open()));
  }

  /** Clears the demo away if real matches have arrived, and says whether it did. */
  boolean clearForRealMatches() throws IOException {
    if (!Files.exists(mark)) {
      return false;
    }
    Workspace workspace = open();
    List<MatchSheet> feeds = workspace.feeds();
    if (feeds.stream().allMatch(MatchSheet::simulated)) {
      return false;
    }
    if (libraryOf(workspace).equals(Files.readString(mark))) {
      new FormationLearning(workspace).use(TemplateLibrary.BUILT_IN);
    }
    Importer.remove(folder, feeds.stream().filter(MatchSheet::simulated).toList());
    Files.delete(mark);
    return true;
  }

  private Workspace open() {
    return Workspace.open(folder, Progress.SILENT);
  }

  private static String libraryOf(Workspace workspace) {
    return "The demo's library was "
        + new Studies(workspace).of(Scope.ALL).formations().library().origin()
        + ".\n";
  }
}
