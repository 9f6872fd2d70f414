package dev.touchline.space.chance;

import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.space.HeldShape;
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

  public static List<Matchup> of(MatchSheet sheet, List<HeldShape> shapes, Attacks.Play play) {
    List<Matchup> matchups = new ArrayList<>();
    for (HeldShape attack : shapes) {
      for (HeldShape defence : shapes) {
        if (meet(attack, defence)) {
          Interval both = attack.interval().sharedWith(defence.interval()).orElseThrow();
          matchups.add(
              new Matchup(
                  sheet.id(),
                  sheet.team(attack.side()).id(),
                  attack.formation(),
                  sheet.team(defence.side()).id(),
                  defence.formation(),
                  play.by(attack.side(), List.of(both)).chances()));
        }
      }
    }
    return matchups;
  }

  private static boolean meet(HeldShape attack, HeldShape defence) {
    return attack.phase() == Phase.IN
        && defence.phase() == Phase.OUT
        && attack.side() != defence.side()
        && attack.interval().overlap(defence.interval()) > 0;
  }

  static int matchesIn(List<Matchup> matchups) {
    return (int) matchups.stream().map(Matchup::match).distinct().count();
  }

  static Chances chancesIn(List<Matchup> matchups) {
    return matchups.stream().map(Matchup::chances).reduce(Chances.NONE, Chances::plus);
  }
}
