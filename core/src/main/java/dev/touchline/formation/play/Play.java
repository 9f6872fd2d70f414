package dev.touchline.formation.play;

import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;
import dev.touchline.match.Side;
import dev.touchline.tracking.Possession;
import java.util.ArrayList;
import java.util.List;

/**
 * A possession as one side lived it, cut where that side's players change.
 *
 * @param afterTurnover whether it began with the ball changing sides in open play
 */
public record Play(Phase phase, Interval interval, Personnel personnel, boolean afterTurnover) {
  /** With fewer outfield players than this there is no shape to speak of. */
  private static final int FEWEST_PLAYERS = 6;

  /** One side's, from a period's possessions. */
  static List<Play> of(List<Possession> possessions, Side side, List<Personnel> lineups) {
    List<Play> plays = new ArrayList<>();
    for (int index = 0; index < possessions.size(); index++) {
      Possession possession = possessions.get(index);

      Phase phase = possession.side() == side ? Phase.IN : Phase.OUT;
      boolean won = index > 0 && possession.wasWonFrom(possessions.get(index - 1));
      for (Personnel personnel : lineups) {
        if (personnel.size() >= FEWEST_PLAYERS) {
          possession
              .interval()
              .sharedWith(personnel.interval())
              .ifPresent(part -> plays.add(new Play(phase, part, personnel, won)));
        }
      }
    }
    return plays;
  }
}
