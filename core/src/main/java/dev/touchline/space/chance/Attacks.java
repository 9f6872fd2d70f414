package dev.touchline.space.chance;

import dev.touchline.event.Action;
import dev.touchline.match.Interval;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.possession.PossessionChain;
import dev.touchline.possession.SetPiece;
import dev.touchline.tracking.Possession;
import dev.touchline.value.Shot;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

  /** A match's play, as far as chances need it. */
  public record Play(List<Possession> possessions, List<Action> actions, List<Shot> shots) {
    /**
     * Open play alone, since a corner or a penalty says nothing of a formation.
     *
     * @param tracked the tracking's possessions; without any, the actions' are taken
     */
    public static Play open(
        List<Possession> tracked, List<Action> actions, List<Shot> shots, Pitch pitch) {
      Set<Action> fromSetPieces = new HashSet<>();
      for (SetPiece setPiece : SetPiece.among(actions)) {
        if (setPiece.isAttacking(pitch)) {
          fromSetPieces.add(setPiece.delivery());
          fromSetPieces.addAll(setPiece.shots());
        }
      }
      return new Play(
          !tracked.isEmpty()
              ? tracked
              : PossessionChain.split(actions).stream()
                  .map(chain -> new Possession(chain.side(), chain.interval()))
                  .toList(),
          actions.stream().filter(action -> action.restart() == Action.Restart.NONE).toList(),
          shots.stream().filter(shot -> !fromSetPieces.contains(shot.action())).toList());
    }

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
