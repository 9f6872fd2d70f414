package dev.touchline.analysis;

import dev.touchline.clip.Clip;
import dev.touchline.clip.Coding;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;

/** A match's possessions and findings, as clips for its video. */
public final class ClipAnalysis {
  private final Baseline baseline;
  private final FormationAnalysis formations;
  private final WeaknessAnalysis weakness;

  ClipAnalysis(Baseline baseline) {
    this.baseline = baseline;
    formations = baseline.formations();
    weakness = baseline.weakness();
  }

  /** The home side's and then the away side's, each with its findings before its possessions. */
  public List<Clip> clips(MatchSheet match) {
    Coding coding =
        new Coding(
            match,
            baseline.tracking(match).possessions(),
            baseline.actions(match),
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
