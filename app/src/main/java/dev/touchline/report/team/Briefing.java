package dev.touchline.report.team;

import static j2html.TagCreator.div;

import dev.touchline.drawing.Width;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Terms;
import j2html.tags.DomContent;

/** The plain facts of page one, in larger type than other terms. */
record Briefing(Terms facts) implements Part {
  @Override
  public Width width() {
    return facts.width();
  }

  @Override
  public boolean isEmpty() {
    return facts.isEmpty();
  }

  @Override
  public DomContent html(Links links) {
    return div(facts.html(links)).withClass("briefing");
  }
}
