package dev.touchline.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.option;
import static j2html.TagCreator.select;
import static j2html.TagCreator.span;

import dev.touchline.analysis.Names;
import dev.touchline.drawing.Width;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import j2html.tags.DomContent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Buttons and fields: a part that only the app shows. */
record Controls(Width width, DomContent content) implements Part {

  /** A full-width row of them. */
  static Controls row(DomContent... controls) {
    return new Controls(Width.FULL, div(controls).withClass("controls"));
  }

  /** The page with these controls under its heading. */
  Page above(Page page) {
    return page.withSections(
        Stream.concat(Stream.of(Section.opening(this)), page.sections().stream()).toList());
  }

  static Page strippedFrom(Page page) {
    return page.withSections(page.sections().stream().map(Controls::strippedFrom).toList());
  }

  private static Section strippedFrom(Section section) {
    List<Part> parts =
        section.parts().stream().filter(part -> !(part instanceof Controls)).toList();
    return new Section(section.heading(), section.lead(), parts);
  }

  static DomContent linkButton(String words, Address address) {
    return a(words).withHref(address.toString()).withClass("button");
  }

  /** Tells a form's page whom or what it is about. */
  static DomContent subject(VendorId subject) {
    return input().withType("hidden").withName("id").withValue(subject.qualified());
  }

  /** An address's parameters, for a form to send on. */
  static DomContent hidden(Address address) {
    return each(
        address.query().keySet(),
        name ->
            each(
                address.all(name),
                value -> input().withType("hidden").withName(name).withValue(value)));
  }

  /** A labelled input that holds the address's value. Numbers start from 1. */
  static DomContent field(Address address, String title, String name, String type) {
    return label(
        span(title),
        input()
            .withType(type)
            .withName(name)
            .withValue(address.find(name).orElse(""))
            .condAttr(type.equals("number"), "min", "1"));
  }

  /** A labelled menu of words by their values, in the map's order. */
  static DomContent menu(String title, String name, Map<String, String> choices, String chosen) {
    return label(
        span(title),
        select(
                each(
                    choices.entrySet(),
                    choice ->
                        option(choice.getValue())
                            .withValue(choice.getKey())
                            .condAttr(choice.getKey().equals(chosen), "selected", "")))
            .withName(name));
  }

  /** Teams as a menu's choices. */
  static Map<String, String> choices(List<TeamId> teams, Names names) {
    Map<String, String> choices = new LinkedHashMap<>();
    teams.forEach(team -> choices.put(team.qualified(), names.of(team)));
    return choices;
  }

  @Override
  public DomContent html(Links links) {
    return content;
  }
}
