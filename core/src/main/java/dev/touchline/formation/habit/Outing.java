package dev.touchline.formation.habit;

import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.Setup;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import java.util.List;

/** One match of the team whose habits are sought. */
public record Outing(MatchSheet sheet, Side side, MatchFormations formations) {
  List<Setup> setups() {
    return formations.setups(side);
  }
}
