package dev.touchline.finding;

import dev.touchline.finding.measure.Measures;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One way for a side to hurt another: something that it does, against something that the other
 * allows.
 *
 * @param attacker the first side's entry on its measure
 * @param defender the other's on its own
 * @param open whether both stand on the side of the norm that helps the attacker, and are likely to
 *     stay there
 */
public record Contest(String name, Profile.Entry attacker, Profile.Entry defender, boolean open) {
  /** A measure, and whether it is a high value that helps the attacker. */
  private record Lean(String measure, boolean high) {}

  private record Pairing(String name, Lean attacker, Lean defender) {}

  private static final List<Pairing> PAIRINGS =
      List.of(
          new Pairing("Pressing the build-up", high("high_regains"), high("own_third_losses")),
          new Pairing("Counter-attacks", high("counter_attacks"), high("counter_attacks_against")),
          new Pairing("Passes in behind", high("through_balls"), high("defensive_height")),
          new Pairing("Crosses", high("crosses"), high("crosses_against")),
          new Pairing("Down the left", high("attacks_left"), high("attacked_right")),
          new Pairing("Down the right", high("attacks_right"), high("attacked_left")),
          new Pairing("Dribbling", high("take_ons"), new Lean("tackles_won", false)),
          new Pairing("In the air", high("aerial_duels_won"), new Lean("aerial_duels_won", false)),
          new Pairing("Getting into the box", high("box_entries"), high("box_entries_against")),
          new Pairing("Set pieces", high("set_piece_xg"), high("set_piece_xg_against")));

  private static Lean high(String measure) {
    return new Lean(measure, true);
  }

  /** The open ones first. Each team is judged by the engine of its own competition. */
  public static List<Contest> between(
      FindingEngine attackers, TeamId attacker, FindingEngine defenders, TeamId defender) {
    List<Contest> contests = new ArrayList<>();
    for (Pairing pairing : PAIRINGS) {
      Optional<Profile.Entry> attack =
          attackers.profile().find(attacker, Measures.named(pairing.attacker.measure));
      Optional<Profile.Entry> defence =
          defenders.profile().find(defender, Measures.named(pairing.defender.measure));
      if (attack.isPresent() && defence.isPresent()) {
        boolean open =
            leans(attackers, attack.get(), pairing.attacker)
                && leans(defenders, defence.get(), pairing.defender);
        contests.add(new Contest(pairing.name, attack.get(), defence.get(), open));
      }
    }
    contests.sort(Comparator.comparing(contest -> !contest.open));
    return contests;
  }

  private static boolean leans(FindingEngine engine, Profile.Entry entry, Lean lean) {
    return entry.isAbove() == lean.high && engine.probability(entry) >= FindingEngine.LEANING;
  }
}
