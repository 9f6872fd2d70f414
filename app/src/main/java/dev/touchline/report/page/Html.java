package dev.touchline.report.page;

import static j2html.TagCreator.a;
import static j2html.TagCreator.body;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.footer;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.link;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.style;
import static j2html.TagCreator.title;

import dev.touchline.drawing.Markup;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;

/** Writes a page as a document that is both HTML and well-formed XML. */
public final class Html {
  private Html() {}

  /** One file that needs nothing else. */
  public static String selfContained(Page page) {
    return write(page, Links.NONE, style(Styles.screen()));
  }

  /** A page among others, which share {@link Styles#screen()} at one address. */
  public static String linked(Page page, Links links, String styleSheet) {
    return write(page, links, link().withRel("stylesheet").withHref(styleSheet));
  }

  static String write(Page page, Links links, DomContent resources) {
    return write(page, links, resources, Tags.NOTHING);
  }

  /**
   * The general form.
   *
   * @param resources style sheets and scripts, for the head
   * @param tools controls for the bar at the top
   */
  public static String write(Page page, Links links, DomContent resources, DomContent tools) {
    DomContent head =
        head(
            meta().withCharset("utf-8"),
            meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
            link().withRel("icon").withHref("data:,"),
            title(page.title() + " · " + page.kind()),
            resources);
    DomContent body =
        body(
            div(
                    span(Tags.link("Touchline", links.home())).withClass("brand"),
                    seasonLink(page, links),
                    tools)
                .withClass("bar"),
            div(page.byline()).withClass("running"),
            main(
                heading(page, links),
                each(
                    page.sections(), section -> sectionOf(section, page.anchorOf(section), links))),
            footer(page.sources().credit()));
    return "<!DOCTYPE html>\n" + Markup.write(html(head, body).withLang("en"));
  }

  private static DomContent seasonLink(Page page, Links links) {
    return each(
        page.sources().season().stream()
            .flatMap(
                season ->
                    links.to(season).stream()
                        .map(address -> a(season.title()).withHref(address).withClass("season"))));
  }

  private static DomContent heading(Page page, Links links) {
    List<Section> headed =
        page.sections().stream().filter(section -> !section.heading().isEmpty()).toList();
    return header(
        p(page.kind())
            .withClass("kind")
            .condWith(page.sources().simulated(), span("Simulated data").withClass("badge")),
        h1(Tags.words(page.title())),
        p(page.subtitle()).withClass("subtitle").with(neighbours(page, links)),
        nav(each(headed, section -> a(section.heading()).withHref("#" + page.anchorOf(section))))
            .attr("aria-label", "On this page"));
  }

  private static List<DomContent> neighbours(Page page, Links links) {
    List<DomContent> found = new ArrayList<>();
    for (Page.Neighbour neighbour : page.neighbours()) {
      links
          .to(neighbour.subject())
          .ifPresent(address -> found.add(span(" · ").with(a(neighbour.name()).withHref(address))));
    }
    return found;
  }

  /** The heading shares a block with the first row, so that a page break cannot part them. */
  private static DomContent sectionOf(Section section, String anchor, Links links) {
    List<List<Part>> rows = section.rows();
    DomContent start =
        div()
            .withClass(mayBreak(rows.get(0)) ? "start long" : "start")
            .condWith(!section.heading().isEmpty(), h2(section.heading()).withId(anchor))
            .condWith(!section.lead().isEmpty(), p(Tags.words(section.lead())).withClass("lead"))
            .with(rowOf(rows.get(0), links));
    return section(start).with(rows.stream().skip(1).map(row -> rowOf(row, links)));
  }

  private static DomContent rowOf(List<Part> row, Links links) {
    return div(each(
            row, part -> div(part.html(links)).withClass("part span-" + part.width().columns())))
        .withClass(mayBreak(row) ? "row long" : "row");
  }

  private static boolean mayBreak(List<Part> row) {
    return row.size() == 1 && row.get(0).mayBreak();
  }
}
