package dev.touchline.report.page;

import dev.touchline.drawing.Width;
import j2html.tags.DomContent;

/** One block of a page. */
public interface Part {
  DomContent html(Links links);

  default Width width() {
    return Width.FULL;
  }

  /** A part with nothing to show is left out of its section. */
  default boolean isEmpty() {
    return false;
  }

  /** Whether it may run from one sheet on to the next, so that it leaves none half empty. */
  default boolean mayBreak() {
    return false;
  }
}
