package dev.touchline.drawing;

import dev.touchline.match.Side;
import java.util.HexFormat;

/**
 * The palette. Each pair that a reader must tell apart (the two teams, the two phases) stays apart
 * under the common kinds of colour blindness, and differs in shape or place as well.
 */
public record Colour(int rgb) {
  public static final Colour INK = new Colour(0x17212b);
  public static final Colour MUTED = new Colour(0x5b6773);
  public static final Colour FAINT = new Colour(0xa3adb7);
  static final Colour RULE = new Colour(0xe1e6ea);
  public static final Colour PAPER = new Colour(0xffffff);
  static final Colour GRASS = new Colour(0xf1f5f0);
  static final Colour MOWN_GRASS = new Colour(0xebf1ea);
  static final Colour MARKINGS = new Colour(0xaebbb1);

  /** The home side, or the team that a page is about. */
  public static final Colour TEAM = new Colour(0x0b66a8);

  public static final Colour OPPONENT = new Colour(0xcf5400);
  public static final Colour WITH_BALL = new Colour(0x00836a);
  public static final Colour WITHOUT_BALL = new Colour(0x6a3d9a);
  public static final Colour BALL = new Colour(0xffd21f);
  public static final Colour YELLOW_CARD = new Colour(0xf0c420);
  public static final Colour RED_CARD = new Colour(0xb3141c);

  public static Colour of(Side side) {
    return side == Side.HOME ? TEAM : OPPONENT;
  }

  /** This colour thinned with white: 1 is the colour itself and 0 is white. */
  public Colour tint(double strength) {
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int channel = (rgb >> shift) & 0xff;
      mixed |= (int) Math.round(0xff + (channel - 0xff) * strength) << shift;
    }
    return new Colour(mixed);
  }

  @Override
  public String toString() {
    return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
  }
}
