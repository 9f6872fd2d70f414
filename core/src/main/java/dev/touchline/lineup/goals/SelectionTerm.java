package dev.touchline.lineup.goals;

import java.util.List;

/**
 * A part of an eleven's expected goal difference. A season holds too little evidence to find these
 * weights from nothing, so each has a prior, and none may be negative.
 */
public enum SelectionTerm {
  /** The share of minutes played lately when in the squad: what the coach sees in training. */
  FORM("has played more when fit", 0.06, 0.05),
  /** Goals per 90 made with the ball, above the average at the position. */
  ATTACK("adds more in attack", 0.5, 0.25),
  /** Goals per 90 prevented, likewise. */
  DEFENCE("prevents more", 0.4, 0.25),
  /** Hundreds of passes per 90 above the position's usual share of the side's. */
  INVOLVEMENT("sees more of the ball", 0.2, 0.3),
  /** From -1 for a player without minutes, to 0. */
  EXPERIENCE("is better tried", 0.06, 0.04),
  /** From -1 in a wholly strange position, to 0. */
  POSITION("is more at home there", 0.12, 0.04),
  /** From 0 for a pair who have never played together, to 1. */
  PARTNERSHIPS("has played more with these teammates", 0.002, 0.003),
  /** From -1 for a formation never used, to 0 for the usual one. */
  SHAPE("suits the usual shape", 0.04, 0.03),
  /** Attack against a side that concedes much, and defence against one that creates much. */
  OPPONENT_STRENGTH("suits an opponent of this strength", 0.25, 0.25),
  /** The same, against the players and numbers on one flank. */
  OPPONENT_FLANK("matches up better on this flank", 0.15, 0.25),
  /** Headers won, against a side that contests many. */
  OPPONENT_AIR("is stronger in the air, where this opponent plays", 0.01, 0.01),
  /** Keeping the ball, against a side that often wins it high. */
  OPPONENT_PRESS("suits this opponent's press", 0.25, 0.25);

  public static final List<SelectionTerm> ALL = List.of(values());

  private final String reason;

  final double priorMean;
  final double priorSpread;

  SelectionTerm(String reason, double priorMean, double priorSpread) {
    this.reason = reason;
    this.priorMean = priorMean;
    this.priorSpread = priorSpread;
  }

  /** What is said of a player who has more of it than another. */
  public String reason() {
    return reason;
  }

  public boolean concernsOpponent() {
    return compareTo(OPPONENT_STRENGTH) >= 0;
  }
}
