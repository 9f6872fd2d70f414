package dev.touchline.match;

/** The playing surface, in metres. */
public record Pitch(double length, double width) {
  public static final Pitch STANDARD = new Pitch(105, 68);

  /** A place on this pitch, stretched to the standard one. */
  public Point standardised(double x, double y) {
    return new Point(x * STANDARD.length / length, y * STANDARD.width / width);
  }
}
