package dev.touchline.space.chance;

import dev.touchline.event.Action;
import dev.touchline.match.Interval;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.tracking.Possession;
import java.util.List;

/**
 * One side's passes and shots over some stretches of a match, attacking +x: a pass and shot map.
 *
 * @param minutesOnBall its possession in those stretches
 */
public record Attacks(double minutesOnBall, List<Action> passes, List<Shot> shots) {
  public Attacks {
    passes = List.copyOf(passes);
    shots = List.copyOf(shots);
  }

  /** A match's two feeds, as far as chances need them. */
  public record Play(Pitch pitch, List<Possession> possessions, List<Action> actions) {
    public Attacks by(Side side, List<Interval> stretches) {
      double seconds = 0;
      for (Possession possession : possessions) {
        for (Interval stretch : stretches) {
          seconds += possession.side() == side ? possession.interval().overlap(stretch) : 0;
        }
      }
      List<Action> made =
          actions.stream()
              .filter(action -> action.side() == side)
              .filter(action -> stretches.stream().anyMatch(part -> part.contains(action.at())))
              .toList();
      return new Attacks(
          seconds / 60,
          made.stream().filter(action -> action.type() == Action.Type.PASS).toList(),
          Shot.among(made, pitch));
    }
  }

  public Chances chances() {
    return Chances.of(minutesOnBall, shots);
  }
}
