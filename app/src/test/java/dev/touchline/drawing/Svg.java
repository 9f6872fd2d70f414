package dev.touchline.drawing;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Reads a page or a drawing back with a strict XML parser. */
public final class Svg {
  private Svg() {}

  public static List<org.w3c.dom.Element> elements(String markup, String tag) throws Exception {
    return listOf(
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(markup)))
            .getElementsByTagName(tag));
  }

  private static List<org.w3c.dom.Element> listOf(NodeList found) {
    return IntStream.range(0, found.getLength())
        .mapToObj(index -> (org.w3c.dom.Element) found.item(index))
        .toList();
  }

  /** Every two texts of one drawing that overlap, and every text that runs off its drawing. */
  public static List<String> collisions(String markup) throws Exception {
    List<String> collisions = new ArrayList<>();
    for (org.w3c.dom.Element drawing : elements(markup, "svg")) {
      Box frame = new Box(-1, -1, number(drawing, "width") + 2, number(drawing, "height") + 2);
      List<org.w3c.dom.Element> texts = listOf(drawing.getElementsByTagName("text"));
      for (int index = 0; index < texts.size(); index++) {
        Box box = boxOf(texts.get(index));
        String where =
            drawing.getAttribute("aria-label") + ": " + texts.get(index).getTextContent();
        if (!frame.contains(box)) {
          collisions.add(where + " is cut off");
        }
        texts.subList(0, index).stream()
            .filter(earlier -> boxOf(earlier).overlaps(box))
            .forEach(earlier -> collisions.add(where + " covers " + earlier.getTextContent()));
      }
    }
    return collisions;
  }

  /** From the baseline to the top of the capitals. */
  private static Box boxOf(org.w3c.dom.Element text) {
    double size = number(text, "font-size");
    Typeface face = text.hasAttribute("font-weight") ? Typeface.BOLD : Typeface.REGULAR;
    double width = size * face.widthOf(text.getTextContent());
    double before =
        switch (text.getAttribute("text-anchor")) {
          case "middle" -> width / 2;
          case "end" -> width;
          default -> 0;
        };
    return new Box(number(text, "x") - before, number(text, "y") - 0.75 * size, width, 0.75 * size);
  }

  private static double number(org.w3c.dom.Element element, String attribute) {
    return Double.parseDouble(element.getAttribute(attribute));
  }

  public static List<String> texts(String markup, String tag) throws Exception {
    return elements(markup, tag).stream().map(org.w3c.dom.Element::getTextContent).toList();
  }
}
