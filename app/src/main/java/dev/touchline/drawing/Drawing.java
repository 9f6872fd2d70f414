package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Point;
import dev.touchline.match.VendorId;
import j2html.TagCreator;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A finished picture, to put in a page or to save as a file. */
public final class Drawing {
  private static final double MARGIN = 16;
  private static final double TITLE_ROW = 28;
  private static final double CREDIT_ROW = 22;

  private final Width width;
  private final double height;
  private final List<Element> content;

  Drawing(Width width, double height, List<Element> content) {
    this.width = width;
    this.height = height;
    this.content = List.copyOf(content);
  }

  public Width width() {
    return width;
  }

  /** An {@code svg} element. The title is what a screen reader calls it. */
  public DomContent inline(String title) {
    return inline(title, subject -> Optional.empty());
  }

  /** The same, with each name that has an address as a link. */
  public DomContent inline(String title, Function<VendorId, Optional<String>> addresses) {
    return frame(width.pixels(), height, title)
        .with(content.stream().map(element -> element.linked(addresses)).toList());
  }

  /** A whole SVG file, with its title, its credit, a white ground and the font. */
  public String standalone(String title, String credit) {
    double room = Math.max(width.pixels(), Lettering.TITLE.widthOf(title));
    double outerWidth = Math.ceil(Math.max(room, Lettering.NOTE.widthOf(credit))) + 2 * MARGIN;
    double outerHeight = height + TITLE_ROW + CREDIT_ROW + 2 * MARGIN;
    Point corner = new Point(MARGIN, MARGIN + TITLE_ROW);
    return Markup.write(
        frame(outerWidth, outerHeight, title)
            .with(
                TagCreator.style(Typeface.embeddedRules()),
                Element.rectangle(new Box(0, 0, outerWidth, outerHeight)).fill(Colour.PAPER),
                Element.text(title, new Point(MARGIN, MARGIN + 8), Lettering.TITLE, Anchor.START),
                new Element("g")
                    .attr("transform", "translate(" + Element.pair(corner) + ")")
                    .with(content),
                Element.text(
                    credit,
                    new Point(MARGIN, outerHeight - MARGIN - 4),
                    Lettering.NOTE,
                    Anchor.START)));
  }

  private static Element frame(double width, double height, String title) {
    return new Element("svg")
        .attr("xmlns", "http://www.w3.org/2000/svg")
        .attr("viewBox", "0 0 " + Element.pair(new Point(width, height)))
        .set("width", width)
        .set("height", height)
        .attr("font-family", Typeface.REGULAR.families())
        .attr("stroke-linejoin", "round")
        .attr("role", "group")
        .attr("aria-label", title);
  }
}
