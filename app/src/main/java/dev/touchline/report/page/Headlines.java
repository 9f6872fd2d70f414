package dev.touchline.report.page;

import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.List;

/** Headlines, each with its evidence under it. */
public record Headlines(List<Headline> findings) implements Part {
  @Override
  public boolean isEmpty() {
    return findings.isEmpty();
  }

  @Override
  public DomContent html(Links links) {
    return ul(each(findings, Headlines::item)).withClass("findings");
  }

  private static DomContent item(Headline finding) {
    return li(
        span(finding.topic().name().replace('_', ' ')).withClass("topic"),
        p(Tags.words(finding.claim())).withClass("claim"),
        p(Tags.words(finding.evidence())).withClass("evidence"));
  }
}
