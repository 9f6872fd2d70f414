package dev.touchline.drawing;

import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Reads a page or a drawing back with a strict XML parser. */
public final class Svg {
  private Svg() {}

  public static List<org.w3c.dom.Element> elements(String markup, String tag) throws Exception {
    NodeList found =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(markup)))
            .getElementsByTagName(tag);
    return IntStream.range(0, found.getLength())
        .mapToObj(index -> (org.w3c.dom.Element) found.item(index))
        .toList();
  }

  public static List<String> texts(String markup, String tag) throws Exception {
    return elements(markup, tag).stream().map(org.w3c.dom.Element::getTextContent).toList();
  }
}
