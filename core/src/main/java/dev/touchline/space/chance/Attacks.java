package dev.touchline.space.chance;

import dev.touchline.event.Action;
import dev.touchline.match.Interval;
import dev.touchline.match.Side;
import dev.touchline.tracking.Possession;
import dev.touchline.value.Shot;
import java.util.List;
import java.util.function.Predicate;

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
  public record Play(List<Possession> possessions, List<Action> actions, List<Shot> shots) {
    public Attacks by(Side side, List<Interval> stretches) {
      double seconds = 0;
      for (Possession possession : possessions) {
        for (Interval stretch : stretches) {
          seconds += possession.side() == side ? possession.interval().overlap(stretch) : 0;
        }
      }
      Predicate<Action> made =
          action ->
              action.side() == side
                  && stretches.stream().anyMatch(part -> part.contains(action.at()));
      return new Attacks(
          seconds / 60,
          actions.stream().filter(made.and(action -> action.type() == Action.Type.PASS)).toList(),
          shots.stream().filter(shot -> made.test(shot.action())).toList());
    }
  }

  public Chances chances() {
    return Chances.of(minutesOnBall, shots);
  }
}
