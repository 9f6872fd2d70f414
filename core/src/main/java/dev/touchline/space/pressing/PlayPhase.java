package dev.touchline.space.pressing;

import dev.touchline.match.Pitch;
import dev.touchline.space.Defence;
import dev.touchline.space.Scene;
import java.util.Locale;

/** The stage of an opponents' possession. */
public enum PlayPhase {
  /** The first seconds after they have won the ball, wherever it is. */
  TRANSITION,
  /** The ball in their own third. */
  BUILD_UP,
  /** The ball in the middle third. */
  PROGRESSION,
  /** The ball in the third that they attack. */
  CHANCE_CREATION;

  static PlayPhase of(Defence defence, Scene scene, Pitch pitch) {
    if (defence.inTransition(scene)) {
      return TRANSITION;
    }
    if (Math.abs(scene.ball().x()) <= pitch.length() / 6) {
      return PROGRESSION;
    }
    return scene.ball().x() > 0 ? BUILD_UP : CHANCE_CREATION;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
