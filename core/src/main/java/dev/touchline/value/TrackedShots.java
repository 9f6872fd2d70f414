package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.event.Qualifiers;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives shots the freeze frames that a match's tracking holds. */
public final class TrackedShots {
  private static final double NEAR_SECONDS = 0.5;

  /** A frame that has the shooter further from the shot's place shows another moment. */
  private static final double NEAR_METRES = 4;

  private TrackedShots() {}

  /** A vendor's own freeze frame is kept. */
  public static List<Action> withFrames(List<Action> actions, Tracking tracking) {
    return actions.stream()
        .map(
            action ->
                action.type() == Action.Type.SHOT && action.qualifiers().freezeFrame() == null
                    ? tracking
                        .period(action.period())
                        .flatMap(period -> framed(action, period))
                        .orElse(action)
                    : action)
        .toList();
  }

  private static Optional<Action> framed(Action shot, TrackedPeriod period) {
    int frame = period.clock().nearest(shot.seconds());
    if (frame < 0 || Math.abs(period.clock().seconds(frame) - shot.seconds()) > NEAR_SECONDS) {
      return Optional.empty();
    }
    int sign = period.attackOf(shot.side()).sign();
    List<FreezeFrame.Figure> others = new ArrayList<>();
    boolean showsShooter = false;
    for (TrackedPlayer player : period.players()) {
      float x = (float) (sign * player.track().x(frame));
      float y = (float) (sign * player.track().y(frame));
      if (player.id().equals(shot.player())) {
        showsShooter = Math.hypot(x - shot.x(), y - shot.y()) <= NEAR_METRES;
      } else if (player.track().seenAt(frame)) {
        boolean keeper = period.keepsGoal(player.id(), shot.seconds());
        others.add(new FreezeFrame.Figure(x, y, player.side() == shot.side(), keeper));
      }
    }
    Qualifiers.Builder seen = shot.qualifiers().toBuilder();
    seen.freezeFrame = new FreezeFrame(others);
    return showsShooter ? Optional.of(shot.withQualifiers(seen.build())) : Optional.empty();
  }
}
