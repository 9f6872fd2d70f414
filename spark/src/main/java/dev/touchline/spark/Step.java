package dev.touchline.spark;

import dev.touchline.analysis.MatchWork;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.util.List;

/** Per-match work whose results the workspace keeps, for the command line to find later. */
enum Step {
  /** The windows that templates are learnt from. */
  OBSERVE,
  /** Everything else. It follows training, since names and positions depend on the library. */
  MEASURE;

  void run(Workspace workspace, List<MatchSheet> matches) {
    Study study = new Studies(workspace).of(Scope.ALL);
    switch (this) {
      case OBSERVE -> study.formations().observations(matches);
      case MEASURE -> MatchWork.doAhead(study.baseline(), matches, Progress.SILENT);
    }
  }
}
