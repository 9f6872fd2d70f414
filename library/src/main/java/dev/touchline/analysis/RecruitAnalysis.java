package dev.touchline.analysis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import java.util.List;

/** Recruitment, the one analysis that looks across leagues. */
public final class RecruitAnalysis {
  private static final int MARKETS_HELD = 4;

  private final Baseline baseline;
  private final Cache<List<MatchId>, Market> markets =
      Caffeine.newBuilder().maximumSize(MARKETS_HELD).executor(Runnable::run).build();

  RecruitAnalysis(Baseline baseline) {
    this.baseline = baseline;
  }

  /** The players of some of the baseline's matches, which are in order of kick-off. */
  public Market market(List<MatchSheet> matches) {
    return markets.get(
        matches.stream().map(MatchSheet::id).toList(), key -> new Market(baseline, matches));
  }
}
