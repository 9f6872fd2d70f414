package dev.touchline.report.page;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import java.util.List;

/** Doubts about the data that bear on what is shown beside them. */
public record Notice(List<String> sentences) implements Part {
  @Override
  public boolean isEmpty() {
    return sentences.isEmpty();
  }

  @Override
  public DomContent html(Links links) {
    return div(each(sentences, sentence -> p(sentence))).withClass("notice").attr("role", "note");
  }
}
