package dev.touchline.formation.training;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.window.Observation;

/**
 * As much of an observation as training needs, which is also all that clubs need share.
 *
 * @param match tells matches apart, so that they can be resampled whole
 */
public record Sample(String match, Phase phase, Shape shape, boolean afterDismissal) {
  public static Sample of(Observation observation) {
    return new Sample(
        observation.match().vendor() + " " + observation.match().id(),
        observation.phase(),
        observation.shape(),
        observation.afterDismissal());
  }

  /** Templates are learnt from eleven against eleven only. */
  public boolean isUsable() {
    return shape.players() == Shape.FULL_SIDE && !afterDismissal;
  }
}
