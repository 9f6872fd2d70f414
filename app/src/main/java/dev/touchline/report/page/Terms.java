package dev.touchline.report.page;

import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import dev.touchline.drawing.Width;
import j2html.tags.DomContent;
import java.util.List;

/** Short paragraphs that each start with a word in bold, as in a glossary. */
public record Terms(List<Term> terms) implements Part {
  /** A word and what it means. */
  public record Term(String word, String meaning) {}

  /** Two parts to stand side by side. */
  public static List<Terms> inColumns(List<Term> terms) {
    int half = (terms.size() + 1) / 2;
    return List.of(new Terms(terms.subList(0, half)), new Terms(terms.subList(half, terms.size())));
  }

  @Override
  public Width width() {
    return Width.HALF;
  }

  @Override
  public boolean isEmpty() {
    return terms.isEmpty();
  }

  @Override
  public DomContent html(Links links) {
    return div(each(terms, term -> p(b(term.word + "."), text(" " + term.meaning))))
        .withClass("terms");
  }
}
