package dev.touchline.report.team;

import static j2html.TagCreator.div;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;

import dev.touchline.drawing.Width;
import dev.touchline.finding.Finding;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Part;
import j2html.tags.DomContent;

/** A finding in words, to stand beside its pictures. */
record FindingText(Finding finding, Width width) implements Part {
  @Override
  public DomContent html(Links links) {
    return div(of(finding), p(finding.measure().definition()).withClass("caption"))
        .withClass("verdicts");
  }

  /** The claim with its chance of holding, its figures, and what to do. */
  static DomContent of(Finding finding) {
    return div(
        p(span(Words.chance(finding.probability())).withClass("chance"))
            .withText(finding.verdict().claim())
            .withClass("claim"),
        p(finding.figures()).withClass("evidence"),
        p(finding.verdict().advice()).withClass("advice"));
  }
}
