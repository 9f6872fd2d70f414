package dev.touchline.report.page;

import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.ul;

import j2html.tags.DomContent;
import java.util.List;

/** Headlines, each with its evidence under it. */
public record Headlines(List<Headline> headlines) implements Part {
  /**
   * Something worth telling a coach about one match.
   *
   * @param claim one plain sentence
   * @param evidence the counts behind it
   */
  public record Headline(Kind kind, String claim, String evidence) {}

  /** The label that stands beside a headline. */
  public enum Kind {
    SHAPE,
    CHANGE,
    MARKING,
    UNUSUAL
  }

  @Override
  public boolean isEmpty() {
    return headlines.isEmpty();
  }

  @Override
  public DomContent html(Links links) {
    return ul(each(headlines, Headlines::item)).withClass("findings");
  }

  private static DomContent item(Headline headline) {
    return li(
        span(headline.kind().name()).withClass("topic"),
        p(Tags.words(headline.claim())).withClass("claim"),
        p(Tags.words(headline.evidence())).withClass("evidence"));
  }
}
