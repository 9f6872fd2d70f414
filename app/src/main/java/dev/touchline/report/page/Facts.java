package dev.touchline.report.page;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.List;

/** A few headline figures side by side. */
public record Facts(List<Fact> facts) implements Part {
  /** A figure and what it counts. */
  public record Fact(String figure, String meaning) {}

  @Override
  public boolean isEmpty() {
    return facts.isEmpty();
  }

  @Override
  public DomContent html(Links links) {
    return ul(each(facts, fact -> li(div(fact.figure).withClass("figure"), div(fact.meaning))))
        .withClass("facts");
  }
}
