package dev.touchline.match;

/** The playing surface, in metres. */
public record Pitch(double length, double width) {
  public static final Pitch STANDARD = new Pitch(105, 68);
}
