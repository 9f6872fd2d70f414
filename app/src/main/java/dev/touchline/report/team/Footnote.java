package dev.touchline.report.team;

import static j2html.TagCreator.p;

import dev.touchline.report.page.Links;
import dev.touchline.report.page.Part;
import j2html.tags.DomContent;

/** Small print across the page. */
record Footnote(String text) implements Part {
  @Override
  public boolean isEmpty() {
    return text.isEmpty();
  }

  @Override
  public DomContent html(Links links) {
    return p(text).withClass("evidence");
  }
}
