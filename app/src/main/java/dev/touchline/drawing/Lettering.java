package dev.touchline.drawing;

/** A style of text in a drawing. The sizes, in pixels, are steps of the pages' type scale. */
record Lettering(int size, Typeface face, Colour colour) {
  static final Lettering TITLE = new Lettering(15, Typeface.BOLD, Colour.INK);
  static final Lettering STRONG = new Lettering(13, Typeface.BOLD, Colour.INK);
  static final Lettering LABEL = new Lettering(13, Typeface.REGULAR, Colour.INK);
  static final Lettering NOTE = new Lettering(12, Typeface.REGULAR, Colour.MUTED);
  static final Lettering SHIRT = new Lettering(12, Typeface.BOLD, Colour.PAPER);

  private static final String ELLIPSIS = "…";

  Lettering in(Colour other) {
    return new Lettering(size, face, other);
  }

  double widthOf(String text) {
    return size * face.widthOf(text);
  }

  /** The text, cut short with an ellipsis if it is wider than the room. */
  String fit(String text, double room) {
    if (widthOf(text) <= room) {
      return text;
    }
    int end = 0;
    for (double used = widthOf(ELLIPSIS); ; ) {
      int next = text.offsetByCodePoints(end, 1);
      used += widthOf(text.substring(end, next));
      if (used > room) {
        return text.substring(0, end).stripTrailing() + ELLIPSIS;
      }
      end = next;
    }
  }
}
