package dev.touchline.report.page;

import dev.touchline.match.VendorId;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A whole page. Sections with nothing in them are left out.
 *
 * @param kind what sort of page it is, such as "Match report"
 */
public record Page(
    String kind,
    String title,
    String subtitle,
    Sources sources,
    List<Neighbour> neighbours,
    List<Section> sections) {
  /** Another page that the heading links to, where it has an address. */
  public record Neighbour(String name, VendorId subject) {}

  public Page {
    sections = sections.stream().filter(section -> !section.parts().isEmpty()).toList();
  }

  public Page withSections(List<Section> others) {
    return new Page(kind, title, subtitle, sources, neighbours, others);
  }

  /** This page with each part changed. */
  public Page mapped(UnaryOperator<Part> change) {
    return withSections(
        sections.stream()
            .map(
                section ->
                    new Section(
                        section.heading(),
                        section.lead(),
                        section.parts().stream().map(change).toList()))
            .toList());
  }

  /** Numbered where a part or an earlier section has taken the plain one. */
  String anchorOf(Section section) {
    String plain = section.anchor();
    Stream<String> taken =
        Stream.of(
                sections.stream().limit(sections.indexOf(section)).map(Section::anchor),
                parts(Figure.class).map(Figure::name),
                parts(Listing.class).map(Listing::name))
            .flatMap(names -> names);
    return taken.anyMatch(plain::equals) ? plain + "-section-" + sections.indexOf(section) : plain;
  }

  /** A figure as an SVG file, credited as this page is. */
  public Optional<String> svg(String name) {
    return parts(Figure.class)
        .filter(figure -> figure.name().equals(name))
        .findFirst()
        .map(figure -> figure.drawing().standalone(figure.title(), byline()));
  }

  /** What a sheet or a picture needs at its foot when it is seen apart from the page. */
  String byline() {
    return title + " · " + sources.credit();
  }

  public Optional<Listing> listing(String name) {
    return parts(Listing.class).filter(listing -> listing.name().equals(name)).findFirst();
  }

  /** Every part of one kind, in order. */
  public <P extends Part> Stream<P> parts(Class<P> type) {
    return sections.stream()
        .flatMap(section -> section.parts().stream())
        .filter(type::isInstance)
        .map(type::cast);
  }
}
