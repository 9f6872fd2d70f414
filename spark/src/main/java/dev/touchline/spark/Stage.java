package dev.touchline.spark;

import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.Workspace;
import java.util.List;

/** Per-match work whose results the workspace keeps, for the command line to find later. */
enum Stage {
  MEASURE,
  /** Follows training, since a label depends on the library. */
  CLASSIFY;

  void run(Workspace workspace, List<MatchSheet> matches) {
    Study study = new Studies(workspace).of(Scope.ALL);
    FormationAnalysis formations = study.formations();
    switch (this) {
      case MEASURE -> {
        formations.observations(matches);
        formations.summaries(matches);
        study.teamwork().count(matches);
      }
      case CLASSIFY -> formations.timeline(matches);
    }
  }
}
