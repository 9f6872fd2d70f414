package dev.touchline;

import dev.touchline.analysis.ForecastAnalysis;
import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.analysis.LineupAnalysis;
import dev.touchline.analysis.Names;
import dev.touchline.analysis.TeamworkAnalysis;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.vendor.VendorFiles;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Importer;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;

/**
 * The way in for programs: import files, open the workspace, and ask.
 *
 * <p>An instance sees the workspace as it was when opened, may be shared between threads and needs
 * no closing. A request that cannot be met throws {@link RefusedException} with a message for
 * users.
 */
public final class Touchline {
  private final Workspace workspace;
  private final Names names;
  private final FormationAnalysis formations;
  private final TeamworkAnalysis teamwork;
  private final LineupAnalysis lineups;
  private final ForecastAnalysis forecasts;

  private Touchline(Workspace workspace) {
    this.workspace = workspace;
    names = new Names(workspace);
    formations = new FormationAnalysis(workspace);
    teamwork = new TeamworkAnalysis(workspace);
    lineups = new LineupAnalysis(teamwork);
    forecasts = new ForecastAnalysis(lineups);
  }

  /** Imports vendors' files and folders. Files that are refused are listed, and stop no others. */
  public static ImportSummary importFiles(Path workspace, Path... filesOrFolders) {
    return Importer.run(workspace, VendorFiles.survey(List.of(filesOrFolders)), Progress.SILENT);
  }

  public static Touchline open(Path workspace) {
    return new Touchline(Workspace.open(workspace, Progress.SILENT));
  }

  /** Every match, earliest first. */
  public List<MatchSheet> matches() {
    return workspace.matches();
  }

  /** From ids to names, and from what a user types to ids. */
  public Names names() {
    return names;
  }

  public FormationAnalysis formations() {
    return formations;
  }

  public TeamworkAnalysis teamwork() {
    return teamwork;
  }

  public LineupAnalysis lineups() {
    return lineups;
  }

  public ForecastAnalysis forecasts() {
    return forecasts;
  }
}
