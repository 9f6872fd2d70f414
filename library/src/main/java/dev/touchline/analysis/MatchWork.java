package dev.touchline.analysis;

import dev.touchline.match.MatchSheet;
import dev.touchline.numeric.Batches;
import dev.touchline.workspace.Progress;
import java.util.List;

/**
 * Every result that is kept for each match, worked out ahead of need. The report and a cluster's
 * workers both call this, so a new kind listed here reaches both.
 */
public final class MatchWork {
  /** Few enough that their frames stay in memory from one analysis to the next. */
  private static final int TRACKED_AT_A_TIME = 8;

  private MatchWork() {}

  /** For some of a baseline's matches. What is already kept is only read. */
  public static void doAhead(Baseline baseline, List<MatchSheet> matches, Progress progress) {
    List<MatchSheet> unseen = baseline.scenes().unseen(matches);
    int done = 0;
    for (List<MatchSheet> batch : Batches.of(unseen, TRACKED_AT_A_TIME)) {
      measure(baseline, batch);
      done += batch.size();
      progress.report("Analysing tracking", done, unseen.size());
    }
    measure(baseline, matches);
  }

  private static void measure(Baseline baseline, List<MatchSheet> matches) {
    baseline.formations().timeline(matches);
    baseline.formations().summaries(matches);
    baseline.formations().positions(matches);
    baseline.scenes().of(matches);
    baseline.space().pressing(matches);
    baseline.values().values(matches);
    baseline.teamwork().count(matches);
    baseline.lineups().count(matches);
    baseline.setPieces().count(matches);
    baseline.profiles().count(matches);
    baseline.chances().count(matches);
  }
}
