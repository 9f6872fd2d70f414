package dev.touchline.space.chance;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.Setup;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.List;

/** A stretch of a match in which one attacking shape met one defending shape. */
public record Matchup(
    MatchId match,
    TeamId attackers,
    String attackingShape,
    TeamId defenders,
    String defendingShape,
    Chances chances) {

  /** Without tracking, a side's overall shape stands for both its attack and its defence. */
  public static List<Matchup> of(MatchFormations match, Attacks.Play play) {
    List<Matchup> matchups = new ArrayList<>();
    for (Setup attack : match.setups()) {
      for (Setup defence : match.setups(attack.side().opponent())) {
        List<Interval> both =
            attack.intervals().stream()
                .flatMap(one -> one.sharedWith(defence.intervals()).stream())
                .toList();
        if (!both.isEmpty()) {
          matchups.add(
              new Matchup(
                  attack.match(),
                  attack.team(),
                  attack.formation(Phase.IN),
                  defence.team(),
                  defence.formation(Phase.OUT),
                  play.by(attack.side(), both).chances()));
        }
      }
    }
    return matchups;
  }

  /** With its expected goals multiplied by a factor. */
  public Matchup calibrated(double factor) {
    Chances scaled =
        new Chances(
            chances.minutes(), chances.shots(), chances.goals(), factor * chances.expectedGoals());
    return new Matchup(match, attackers, attackingShape, defenders, defendingShape, scaled);
  }

  static int matchesIn(List<Matchup> matchups) {
    return (int) matchups.stream().map(Matchup::match).distinct().count();
  }

  static Chances chancesIn(List<Matchup> matchups) {
    return matchups.stream().map(Matchup::chances).reduce(Chances.NONE, Chances::plus);
  }
}
