package dev.touchline.space;

import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Everybody seen in one frame, turned so that the defenders' goal is at -x and their left at +y.
 *
 * @param ball NaN while unseen
 */
public record Scene(Moment at, Point ball, List<Mover> defenders, List<Mover> attackers) {
  public Scene {
    defenders = List.copyOf(defenders);
    attackers = List.copyOf(attackers);
  }

  public static Scene of(TrackedPeriod period, int frame, Side defending) {
    int sign = period.attackOf(defending).sign();
    double seconds = period.clock().seconds(frame);
    List<Mover> defenders = new ArrayList<>();
    List<Mover> attackers = new ArrayList<>();
    for (TrackedPlayer player : period.players()) {
      if (player.track().seenAt(frame)) {
        Mover mover =
            new Mover(
                player.id(),
                period.keepsGoal(player.id(), seconds),
                place(player.track(), frame, sign),
                Velocity.of(player.track(), period.clock(), frame, sign));
        (player.side() == defending ? defenders : attackers).add(mover);
      }
    }
    Moment at = new Moment(period.number(), seconds);
    return new Scene(at, place(period.ball(), frame, sign), defenders, attackers);
  }

  public boolean showsBall() {
    return !Double.isNaN(ball.x());
  }

  public List<Mover> outfieldDefenders() {
    return defenders.stream().filter(defender -> !defender.keeper()).toList();
  }

  public Optional<Mover> find(PlayerId player) {
    for (List<Mover> side : List.of(defenders, attackers)) {
      for (Mover mover : side) {
        if (mover.id().equals(player)) {
          return Optional.of(mover);
        }
      }
    }
    return Optional.empty();
  }

  /** The attacker nearest to a place, if one is within so many metres. */
  public Optional<Mover> attackerNear(Point place, double metres) {
    Mover nearest = null;
    double least = metres;
    for (Mover attacker : attackers) {
      double distance = attacker.place().distanceTo(place);
      if (distance < least) {
        nearest = attacker;
        least = distance;
      }
    }
    return Optional.ofNullable(nearest);
  }

  private static Point place(Track track, int frame, int sign) {
    return new Point(sign * track.x(frame), sign * track.y(frame));
  }
}
