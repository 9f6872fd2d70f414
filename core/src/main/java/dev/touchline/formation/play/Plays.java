package dev.touchline.formation.play;

import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;
import dev.touchline.match.Side;
import dev.touchline.tracking.Possession;
import java.util.ArrayList;
import java.util.List;

/** Turns a period's possessions into one side's plays. */
final class Plays {
  /** A possession that starts this soon after the opponent's ended was won, not awarded. */
  private static final double TURNOVER_GAP_SECONDS = 2;

  /** With fewer outfield players than this there is no shape to speak of. */
  private static final int SMALLEST_CREW = 6;

  private Plays() {}

  static List<Play> of(List<Possession> possessions, Side side, List<Crew> crews) {
    List<Play> plays = new ArrayList<>();
    for (int index = 0; index < possessions.size(); index++) {
      Possession possession = possessions.get(index);
      Interval whole = possession.interval();
      Phase phase = possession.side() == side ? Phase.IN : Phase.OUT;
      boolean won = index > 0 && isTurnover(possessions.get(index - 1), possession);
      for (Crew crew : crews) {
        double start = Math.max(whole.start(), crew.interval().start());
        double end = Math.min(whole.end(), crew.interval().end());
        if (end > start && crew.size() >= SMALLEST_CREW) {
          plays.add(new Play(phase, new Interval(whole.period(), start, end), crew, won));
        }
      }
    }
    return plays;
  }

  private static boolean isTurnover(Possession before, Possession after) {
    return before.side() != after.side()
        && after.interval().start() - before.interval().end() <= TURNOVER_GAP_SECONDS;
  }
}
