package dev.touchline.simulation;

import dev.touchline.feed.Match;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import java.util.List;

/**
 * A match and the truth behind it.
 *
 * @param spells the home side's in order, then the away side's; each side's cover the whole match
 */
public record SimulatedMatch(Match match, List<PlantedSpell> spells) {
  public SimulatedMatch {
    spells = List.copyOf(spells);
  }

  public PlantedSpell spellAt(Side side, Moment moment) {
    return spells.stream()
        .filter(spell -> spell.side() == side && spell.interval().contains(moment))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(moment + " is outside the match"));
  }
}
