package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Point;
import dev.touchline.match.VendorId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A drawing in the making. Labels and the key are laid out last, on top of everything else. */
final class Canvas {
  private static final double LONGEST_LABEL = 130;
  private static final double KEY_ROW = 20;
  private static final double KEY_SYMBOL = 19;
  private static final double KEY_GAP = 14;

  /** A label farther than this from the edge of its mark gets a line to it. */
  private static final double LEADER_FROM = 8;

  private record Label(
      String text, Point mark, double radius, Lettering style, @Nullable VendorId subject) {}

  private record KeyEntry(Symbol symbol, Colour colour, String text) {}

  private final Width width;
  private final double height;
  private final List<Element> content = new ArrayList<>();
  private final LabelPlacer placer;
  private final List<Label> labels = new ArrayList<>();
  private final Set<KeyEntry> key = new LinkedHashSet<>();

  Canvas(Width width, double height) {
    this.width = width;
    this.height = height;
    this.placer = new LabelPlacer(new Box(0, 0, width.pixels(), height));
  }

  Element add(Element element) {
    content.add(element);
    return element;
  }

  /** Text at a fixed place, which labels then keep clear of. */
  Element write(String text, double x, double y, Lettering style, Anchor anchor) {
    double length = style.widthOf(text);
    double left = anchor.leftEdge(x, length);
    keepClear(new Box(left, y - style.size() / 2.0, length, style.size()));
    return add(Element.text(text, new Point(x, y), style, anchor));
  }

  void keepClear(Box box) {
    placer.keepClear(box);
  }

  /** Text for a mark, wherever there turns out to be room. Earlier labels choose first. */
  void label(String text, Point mark, double radius, Lettering style) {
    label(text, mark, radius, style, null);
  }

  /** The same, leading to a page. */
  void label(String text, Point mark, double radius, Lettering style, @Nullable VendorId subject) {
    keepClear(Box.around(mark, 2 * radius, 2 * radius));
    if (!text.isEmpty()) {
      labels.add(new Label(style.fit(text, LONGEST_LABEL), mark, radius, style, subject));
    }
  }

  /** Explains a symbol under the drawing, once however often it is asked for. */
  void key(Symbol symbol, Colour colour, String text) {
    key.add(new KeyEntry(symbol, colour, text));
  }

  Drawing finish() {
    labels.forEach(this::place);
    return new Drawing(width, Math.ceil(height + drawKey()), content);
  }

  private void place(Label label) {
    double length = label.style.widthOf(label.text) + 5;
    placer
        .place(label.mark, label.radius, length, label.style.size() + 2)
        .ifPresent(box -> draw(label, box));
  }

  private void draw(Label label, Box box) {
    Point edge = box.nearest(label.mark);
    double distance = edge.distanceTo(label.mark);
    if (distance > label.radius + LEADER_FROM) {
      Point start = Arrow.along(label.mark, edge, label.radius);
      add(Element.line(start, edge).stroke(Colour.MUTED, 0.8));
    }
    add(Element.rectangle(box).set("rx", 3).fill(Colour.PAPER, 0.72));
    add(Element.text(label.text, box.centre(), label.style, Anchor.MIDDLE).about(label.subject));
  }

  /** Returns the height that the key took. */
  private double drawKey() {
    double left = 0;
    int rows = key.isEmpty() ? 0 : 1;
    for (KeyEntry entry : key) {
      String text = Lettering.NOTE.fit(entry.text, width.pixels() - KEY_SYMBOL);
      double length = KEY_SYMBOL + Lettering.NOTE.widthOf(text);
      if (left > 0 && left + length > width.pixels()) {
        left = 0;
        rows++;
      }
      double middle = height + rows * KEY_ROW - 7;
      add(entry.symbol.at(new Point(left + 7.5, middle), 5, entry.colour));
      write(text, left + KEY_SYMBOL, middle, Lettering.NOTE, Anchor.START);
      left += length + KEY_GAP;
    }
    return rows * KEY_ROW;
  }
}
