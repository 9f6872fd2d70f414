package dev.touchline.report.common;

import dev.touchline.analysis.ChanceAnalysis;
import dev.touchline.analysis.ForecastAnalysis;
import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.analysis.LineupAnalysis;
import dev.touchline.analysis.Names;
import dev.touchline.analysis.RouteAnalysis;
import dev.touchline.analysis.SceneAnalysis;
import dev.touchline.analysis.SpaceAnalysis;
import dev.touchline.analysis.TeamworkAnalysis;
import dev.touchline.analysis.WeaknessAnalysis;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.report.page.Sources;
import dev.touchline.workspace.Workspace;
import java.util.List;
import java.util.Map;

/** Everything that pages ask their questions of. Each analysis remembers what it has worked out. */
public record Analyses(
    Workspace workspace,
    Names names,
    Map<MatchId, List<Note>> notes,
    Norms norms,
    FormationAnalysis formations,
    SpaceAnalysis space,
    WeaknessAnalysis weakness,
    ChanceAnalysis chances,
    SceneAnalysis scenes,
    RouteAnalysis routes,
    TeamworkAnalysis teamwork,
    LineupAnalysis lineups,
    ForecastAnalysis forecasts) {

  public static Analyses of(Workspace workspace) {
    FormationAnalysis formations = new FormationAnalysis(workspace);
    SpaceAnalysis space = new SpaceAnalysis(workspace);
    WeaknessAnalysis weakness = new WeaknessAnalysis(workspace, formations);
    TeamworkAnalysis teamwork = new TeamworkAnalysis(workspace);
    LineupAnalysis lineups = new LineupAnalysis(teamwork);
    return new Analyses(
        workspace,
        new Names(workspace),
        workspace.notes(),
        new Norms(workspace.matches(), formations, space),
        formations,
        space,
        weakness,
        new ChanceAnalysis(workspace, formations),
        new SceneAnalysis(workspace, weakness),
        new RouteAnalysis(workspace),
        teamwork,
        lineups,
        new ForecastAnalysis(lineups));
  }

  public List<Note> notes(MatchSheet match) {
    return notes.getOrDefault(match.id(), List.of());
  }

  public List<String> warnings(MatchSheet match) {
    return notes(match).stream()
        .filter(note -> note.kind() == Note.Kind.WARNING)
        .map(Note::detail)
        .toList();
  }

  /** A match joined from two feeds is credited to both. */
  public Sources sources(List<MatchSheet> matches) {
    return Sources.of(matches, workspace::idsOf);
  }
}
