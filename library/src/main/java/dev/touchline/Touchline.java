package dev.touchline;

import dev.touchline.analysis.Analyses;
import dev.touchline.analysis.Baseline;
import dev.touchline.analysis.ModelChoice;
import dev.touchline.analysis.ModelFitting;
import dev.touchline.analysis.Names;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.results.Export;
import dev.touchline.results.Request;
import dev.touchline.results.Result;
import dev.touchline.results.Results;
import dev.touchline.table.Table;
import dev.touchline.vendor.VendorFiles;
import dev.touchline.workspace.Check;
import dev.touchline.workspace.Editor;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * The way in for programs: import files, open the workspace, and ask.
 *
 * <p>An instance sees the workspace as it was when opened, may be shared between threads and needs
 * no closing. A request that cannot be met throws {@link RefusedException} with a message for
 * users.
 */
public final class Touchline implements Analyses {
  private final Workspace workspace;
  private final Studies studies;
  private final Study everything;

  private Touchline(Workspace workspace) {
    this.workspace = workspace;
    studies = new Studies(workspace);
    everything = studies.of(Scope.ALL);
  }

  /** Imports vendors' files and folders. Files that are refused are listed, and stop no others. */
  public static ImportSummary importFiles(Path workspace, Path... filesOrFolders) {
    return Importer.run(workspace, VendorFiles.survey(List.of(filesOrFolders)), Progress.SILENT);
  }

  /** As {@link #importFiles}, but a feed that covers less play replaces the stored one too. */
  public static ImportSummary replaceFiles(Path workspace, Path... filesOrFolders) {
    return Importer.run(
        workspace, VendorFiles.survey(List.of(filesOrFolders)), true, Progress.SILENT);
  }

  public static Touchline open(Path workspace) {
    return new Touchline(Workspace.open(workspace, Progress.SILENT));
  }

  /** Verifies every stored file. It works on a workspace that is too damaged to open. */
  public static Check check(Path workspace) {
    return Check.of(workspace, Progress.SILENT);
  }

  /** Corrects and removes. Open the workspace again to see the changes. */
  public Editor editor() {
    return new Editor(workspace);
  }

  /** Chooses the models, such as those that {@link ModelFitting} has fitted. Then open it again. */
  public ModelChoice models() {
    return new ModelChoice(workspace);
  }

  /** Every match, earliest first. */
  public List<MatchSheet> matches() {
    return workspace.matches();
  }

  /** From ids to names, and from what a user types to ids. */
  public Names names() {
    return everything.names();
  }

  /** The door to every answer about some of the matches, as of some day. */
  public Study study(Scope scope) {
    return studies.of(scope);
  }

  /** What a command such as "teamwork pairs" prints. See {@link Results} for its settings. */
  public Table table(String result, Scope scope) {
    Result<?> named = Results.named(result);
    return named.table(named.studyOf(studies, scope));
  }

  /** One SELECT over the stored tables and the results. */
  public Table sql(String query, Scope scope) {
    return Export.query(workspace, study(scope), query, Request.DEFAULT);
  }

  /** Writes every result as a Parquet file, and returns the files. */
  public List<Path> export(Path folder, Scope scope) throws IOException {
    return Export.toFolder(study(scope), folder, Request.DEFAULT);
  }

  /** The whole workspace as one. Ask {@link #study} instead when it holds several competitions. */
  @Override
  public Baseline baseline() {
    return everything.baseline();
  }
}
