package dev.touchline.formation.play;

import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Side;
import dev.touchline.tracking.Possession;
import java.util.ArrayList;
import java.util.List;

/** Turns a period's possessions into one side's plays. */
final class Plays {
  /** With fewer outfield players than this there is no shape to speak of. */
  private static final int FEWEST_PLAYERS = 6;

  private Plays() {}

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
