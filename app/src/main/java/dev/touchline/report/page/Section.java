package dev.touchline.report.page;

import dev.touchline.drawing.Width;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Parts under one heading.
 *
 * @param heading empty for the parts that open a page
 * @param lead a sentence or two on how to read them; may be empty
 */
public record Section(String heading, String lead, List<Part> parts) {

  public Section {
    parts = parts.stream().filter(part -> !part.isEmpty()).toList();
  }

  public static Section of(String heading, String lead, List<? extends Part> parts) {
    return new Section(heading, lead, List.copyOf(parts));
  }

  public static Section opening(Part... parts) {
    return new Section("", "", List.of(parts));
  }

  /** This section with more parts at its end. */
  public Section with(List<? extends Part> more) {
    return new Section(heading, lead, Stream.<Part>concat(parts.stream(), more.stream()).toList());
  }

  String anchor() {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
  }

  /** The parts in order, as many to a row as fit. */
  List<List<Part>> rows() {
    List<List<Part>> rows = new ArrayList<>();
    int free = 0;
    for (Part part : parts) {
      if (part.width().columns() > free) {
        rows.add(new ArrayList<>());
        free = Width.FULL.columns();
      }
      rows.get(rows.size() - 1).add(part);
      free -= part.width().columns();
    }
    return rows;
  }
}
