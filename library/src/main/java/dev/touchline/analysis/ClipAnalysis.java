package dev.touchline.analysis;

import dev.touchline.clip.Clip;
import dev.touchline.clip.Coding;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;

/** A match's possessions and findings, as clips for its video. */
public final class ClipAnalysis {
  private final Workspace workspace;
  private final FormationAnalysis formations;
  private final WeaknessAnalysis weakness;

  public ClipAnalysis(Workspace workspace) {
    this(workspace, new FormationAnalysis(workspace));
  }

  /** Shares the shapes that another analysis holds in memory. */
  public ClipAnalysis(Workspace workspace, FormationAnalysis formations) {
    this.workspace = workspace;
    this.formations = formations;
    weakness = new WeaknessAnalysis(workspace, formations);
  }

  /** The home side's and then the away side's, each with its findings before its possessions. */
  public List<Clip> clips(MatchSheet match) {
    Coding coding =
        new Coding(
            match,
            workspace.tracking(match).possessions(),
            workspace.actions(match),
            formations.summary(match));
    List<Clip> clips = new ArrayList<>();
    for (Side side : Side.values()) {
      clips.addAll(coding.goals(side));
      clips.addAll(coding.shots(side));
      clips.addAll(coding.changes(side));
      clips.addAll(coding.disruptions(side, weakness.worstMoments(match, side)));
      clips.addAll(coding.possessions(side));
    }
    return clips;
  }
}
