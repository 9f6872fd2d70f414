package dev.touchline.match;

/** One of the two teams of a match. */
public enum Side {
  HOME,
  AWAY;

  public Side opponent() {
    return this == HOME ? AWAY : HOME;
  }
}
