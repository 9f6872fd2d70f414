package dev.touchline.finding.measure;

/** The four questions that a coach asks about an opponent. */
public enum Topic {
  ATTACK("How they attack"),
  DEFENCE("How they defend"),
  WEAKNESS("Where to hurt them"),
  SET_PIECES("Set pieces");

  private final String heading;

  Topic(String heading) {
    this.heading = heading;
  }

  public String heading() {
    return heading;
  }
}
