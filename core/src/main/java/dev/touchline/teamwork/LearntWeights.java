package dev.touchline.teamwork;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The weights of passes at each point of one history, for those who replay it. */
public final class LearntWeights {
  /** They are learnt afresh each time a competition has this many more matches. */
  private static final int REFIT_EVERY = 10;

  private final Map<Sample, OutcomeWeights> learnt = new ConcurrentHashMap<>();

  private record Sample(Competition competition, int matches) {}

  public OutcomeWeights of(Competition competition, History known) {
    List<PlayedMatch> played = known.of(competition);
    return learnt.computeIfAbsent(
        new Sample(competition, played.size() - played.size() % REFIT_EVERY),
        sample -> new WeightLearning(Metric.PASSES, played.subList(0, sample.matches())).weights());
  }
}
