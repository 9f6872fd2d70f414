package dev.touchline.report.page;

import dev.touchline.drawing.Typeface;
import java.util.List;
import java.util.stream.IntStream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * In a PDF, drawings can use only the embedded font. So a label with other letters is lifted out of
 * its drawing and laid over it as the page's own text. Drawings are printed at their own size.
 */
final class LiftedLabels {
  /** Pixels; wider than any label. */
  private static final int BOX = 960;

  /** From the top of a line to its baseline, as a share of the font's size. */
  private static final double ASCENT = 0.85;

  private LiftedLabels() {}

  static void liftIn(Document page) {
    for (Element drawing : elements(page.getElementsByTagName("svg"))) {
      for (Element label : elements(drawing.getElementsByTagName("text"))) {
        if (!label.getTextContent().codePoints().allMatch(Typeface::covers)) {
          Element frame = (Element) drawing.getParentNode();
          Element lifted = page.createElement("div");
          lifted.setTextContent(label.getTextContent());
          lifted.setAttribute("style", styleOf(label));
          frame.setAttribute("style", "position: relative");
          frame.appendChild(lifted);
          label.getParentNode().removeChild(label);
        }
      }
    }
  }

  private static String styleOf(Element label) {
    double x = Double.parseDouble(label.getAttribute("x"));
    double size = Double.parseDouble(label.getAttribute("font-size"));
    double top = Double.parseDouble(label.getAttribute("y")) - ASCENT * size;
    String across =
        switch (label.getAttribute("text-anchor")) {
          case "middle" -> "text-align: center; left: " + (x - BOX / 2.0);
          case "end" -> "text-align: right; left: " + (x - BOX);
          default -> "left: " + x;
        };
    return "position: absolute; line-height: 1; %spx; top: %spx; width: %spx; font-size: %spx; color: %s"
        .formatted(across, top, BOX, size, label.getAttribute("fill"));
  }

  private static List<Element> elements(NodeList nodes) {
    return IntStream.range(0, nodes.getLength())
        .mapToObj(index -> (Element) nodes.item(index))
        .toList();
  }
}
