package dev.touchline.report.page;

import static j2html.TagCreator.div;
import static j2html.TagCreator.figure;

import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.Width;
import j2html.tags.DomContent;

/**
 * A drawing with its title and caption.
 *
 * @param name unique on its page and the same from run to run; safe in an address
 * @param caption may be empty
 */
public record Figure(String name, String title, String caption, Drawing drawing) implements Part {
  @Override
  public Width width() {
    return drawing.width();
  }

  @Override
  public DomContent html(Links links) {
    return figure(
            Tags.title(title, name, "svg", links),
            div(drawing.inline(title, links::to)).withClass("scroll"),
            Tags.caption(caption))
        .withId(name);
  }
}
