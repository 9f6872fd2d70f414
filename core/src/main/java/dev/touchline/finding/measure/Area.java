package dev.touchline.finding.measure;

/** The parts of a team's game by which its profile is laid out. */
public enum Area {
  BUILD_UP("Building up"),
  PROGRESSION("Progressing"),
  CREATION("Creating"),
  PRESSING("Pressing"),
  BLOCK("The block"),
  CONCEDING("What they allow"),
  TRANSITIONS("Transitions"),
  DUELS("Duels and discipline"),
  SET_PIECES("Their set pieces"),
  SET_PIECES_AGAINST("Defending set pieces"),
  GAME_STATE("Ahead and behind");

  private final String heading;

  Area(String heading) {
    this.heading = heading;
  }

  public String heading() {
    return heading;
  }
}
