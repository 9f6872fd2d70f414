package dev.touchline.drawing;

import dev.touchline.match.Point;
import dev.touchline.match.VendorId;
import j2html.tags.ContainerTag;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One SVG element, in pixels from the drawing's top left corner. */
final class Element extends ContainerTag<Element> {
  /** Which end of a text sits at its place. */
  enum Anchor {
    START("start", 0),
    MIDDLE("middle", 0.5),
    END("end", 1);

    private final String keyword;
    private final double shareBefore;

    Anchor(String keyword, double shareBefore) {
      this.keyword = keyword;
      this.shareBefore = shareBefore;
    }

    double leftEdge(double x, double length) {
      return x - shareBefore * length;
    }
  }

  /** From the middle of a capital letter to its baseline, as a share of the font's size. */
  private static final double BASELINE_DROP = 0.355;

  private @Nullable VendorId subject;

  Element(String name) {
    super(name);
  }

  static Element circle(Point centre, double radius) {
    return new Element("circle").set("cx", centre.x()).set("cy", centre.y()).set("r", radius);
  }

  static Element rectangle(Box box) {
    return new Element("rect")
        .set("x", box.left())
        .set("y", box.top())
        .set("width", box.width())
        .set("height", box.height());
  }

  static Element line(Point... points) {
    return line(List.of(points));
  }

  static Element line(List<Point> points) {
    return path(trace(points)).attr("fill", "none");
  }

  static Element polygon(List<Point> corners) {
    return path(trace(corners) + "Z");
  }

  static Element path(String commands) {
    return new Element("path").attr("d", commands);
  }

  /** Text centred vertically on its place. Batik has no {@code dominant-baseline}. */
  static Element text(String text, Point at, Lettering style, Anchor anchor) {
    return new Element("text")
        .set("x", at.x())
        .set("y", at.y() + BASELINE_DROP * style.size())
        .attr("font-size", style.size())
        .condAttr(style.face() == Typeface.BOLD, "font-weight", "bold")
        .condAttr(style.face() == Typeface.BOLD, "font-family", style.face().families())
        .condAttr(anchor != Anchor.START, "text-anchor", anchor.keyword)
        .fill(style.colour())
        .withText(text);
  }

  /** Path commands that visit the points in order. */
  static String trace(List<Point> points) {
    return points.stream().map(Element::pair).collect(Collectors.joining("L", "M", ""));
  }

  static String pair(Point point) {
    return number(point.x()) + " " + number(point.y());
  }

  /** To a tenth of a pixel, which keeps a season's pages small. */
  static String number(double value) {
    long tenths = Math.round(value * 10);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
  }

  Element set(String attribute, double value) {
    return attr(attribute, number(value));
  }

  Element fill(Colour colour) {
    return attr("fill", colour);
  }

  Element fill(Colour colour, double opacity) {
    return fill(colour).attr("fill-opacity", hundredths(opacity));
  }

  Element stroke(Colour colour, double width) {
    return attr("stroke", colour).set("stroke-width", width);
  }

  Element stroke(Colour colour, double width, double opacity) {
    return stroke(colour, width).attr("stroke-opacity", hundredths(opacity));
  }

  Element dashed() {
    return attr("stroke-dasharray", "3 4");
  }

  /** Makes it a link to a page, wherever that page has an address. */
  Element about(@Nullable VendorId newSubject) {
    subject = newSubject;
    return this;
  }

  /** Itself, or a link around it. */
  Element linked(Function<VendorId, Optional<String>> addresses) {
    return Optional.ofNullable(subject)
        .flatMap(addresses)
        .map(address -> new Element("a").attr("href", address).with(this))
        .orElse(this);
  }

  /** What a browser shows on hover, and a screen reader says. */
  Element tip(String text) {
    return text.isEmpty() ? this : with(new Element("title").withText(text));
  }

  private static double hundredths(double share) {
    return Math.round(share * 100) / 100.0;
  }
}
