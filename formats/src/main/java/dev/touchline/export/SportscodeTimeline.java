package dev.touchline.export;

import dev.touchline.clip.Clip;
import dev.touchline.clip.Video;
import dev.touchline.match.Side;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Clips placed in a video, as a Hudl Sportscode XML timeline. */
public final class SportscodeTimeline {
  /** XML has no way to write most of these, not even escaped. */
  private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");

  /** Red, green and blue out of 65535: a pale blue and a pale orange, under black lettering. */
  private static final List<Integer> HOME_COLOUR = List.of(34000, 47000, 60000);

  private static final List<Integer> AWAY_COLOUR = List.of(63000, 44000, 29000);

  /** Times are written to this many seconds, so no clip may be shorter. */
  private static final double RESOLUTION = 0.01;

  private record Instance(Clip clip, Video.Span span) {}

  private final Video.Padding padding;
  private final List<Instance> instances = new ArrayList<>();
  private final Map<String, Side> rows = new LinkedHashMap<>();

  /** The timeline of one video. */
  public SportscodeTimeline(List<Clip> clips, Video video, Video.Padding padding) {
    this(padding);
    add(clips, video, 0);
  }

  /** An empty one, for several videos joined together. */
  public SportscodeTimeline(Video.Padding padding) {
    this.padding = padding;
  }

  /**
   * Adds the clips of a video that begins so many seconds in. Rows are in the order of their first
   * clips. Clips that the video does not show are left out.
   */
  public void add(List<Clip> clips, Video video, double from) {
    for (Clip clip : clips) {
      video
          .spanOf(clip.play(), padding)
          .ifPresent(span -> add(clip, new Video.Span(from + span.start(), from + span.end())));
    }
    instances.sort(Comparator.comparingDouble(instance -> instance.span.start()));
  }

  private void add(Clip clip, Video.Span span) {
    instances.add(new Instance(clip, span));
    rows.putIfAbsent(clip.code(), clip.side());
  }

  public int clipCount() {
    return instances.size();
  }

  public int rowCount() {
    return rows.size();
  }

  /** Plain ASCII, with accents as numeric references, which every importer reads alike. */
  public byte[] toXml() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "US-ASCII");
      xml.writeStartDocument("1.0");
      open(xml, "file");
      open(xml, "ALL_INSTANCES");
      for (int index = 0; index < instances.size(); index++) {
        writeInstance(xml, index + 1, instances.get(index));
      }
      xml.writeEndElement();
      writeRows(xml);
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return bytes.toByteArray();
  }

  private static void writeInstance(XMLStreamWriter xml, int id, Instance instance)
      throws XMLStreamException {
    Video.Span span = instance.span;
    open(xml, "instance");
    leaf(xml, "ID", id);
    leaf(xml, "start", seconds(span.start()));
    leaf(xml, "end", seconds(Math.max(span.end(), span.start() + 2 * RESOLUTION)));
    leaf(xml, "code", instance.clip.code());
    for (Clip.Label label : instance.clip.labels()) {
      open(xml, "label");
      leaf(xml, "group", label.group());
      leaf(xml, "text", label.text());
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private void writeRows(XMLStreamWriter xml) throws XMLStreamException {
    open(xml, "ROWS");
    int order = 0;
    for (Map.Entry<String, Side> row : rows.entrySet()) {
      List<Integer> colour = row.getValue() == Side.HOME ? HOME_COLOUR : AWAY_COLOUR;
      open(xml, "row");
      leaf(xml, "code", row.getKey());
      leaf(xml, "sort_order", ++order);
      leaf(xml, "R", colour.get(0));
      leaf(xml, "G", colour.get(1));
      leaf(xml, "B", colour.get(2));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static void open(XMLStreamWriter xml, String name) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(name);
  }

  private static void leaf(XMLStreamWriter xml, String name, Object value)
      throws XMLStreamException {
    xml.writeStartElement(name);
    xml.writeCharacters(UNWRITABLE.matcher(value.toString()).replaceAll(" "));
    xml.writeEndElement();
  }

  private static String seconds(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
