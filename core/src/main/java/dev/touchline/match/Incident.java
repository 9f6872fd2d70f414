package dev.touchline.match;

import org.jspecify.annotations.Nullable;

/**
 * A goal, card or substitution.
 *
 * @param side the player's own side, so for an own goal the side that concedes
 * @param player the scorer, the player booked or the player leaving
 * @param replacement the player coming on
 */
public record Incident(
    Kind kind, Moment at, Side side, @Nullable PlayerId player, @Nullable PlayerId replacement) {

  /** What happened. */
  public enum Kind {
    GOAL,
    OWN_GOAL,
    YELLOW_CARD,
    SECOND_YELLOW,
    RED_CARD,
    SUBSTITUTION;

    public boolean isCard() {
      return this == YELLOW_CARD || isDismissal();
    }

    public boolean isDismissal() {
      return this == SECOND_YELLOW || this == RED_CARD;
    }
  }

  public boolean isGoalFor(Side scorers) {
    return kind == (side == scorers ? Kind.GOAL : Kind.OWN_GOAL);
  }

  public boolean isDismissal() {
    return kind.isDismissal();
  }

  /** Whether it is a substitution or a dismissal. */
  public boolean changesTheSide() {
    return kind == Kind.SUBSTITUTION || isDismissal();
  }

  public boolean isGoal() {
    return kind == Kind.GOAL || kind == Kind.OWN_GOAL;
  }

  public Incident movedTo(Moment moment) {
    return new Incident(kind, moment, side, player, replacement);
  }
}
