package dev.touchline.match;

/** The four broad roles, from the back. */
public enum Line {
  GOAL,
  DEFENCE,
  MIDFIELD,
  ATTACK
}
