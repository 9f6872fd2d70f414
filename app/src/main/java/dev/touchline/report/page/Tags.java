package dev.touchline.report.page;

import static j2html.TagCreator.a;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.Locale;
import java.util.Optional;

/** The pieces that several parts share. */
final class Tags {
  static final DomContent NOTHING = text("");

  private Tags() {}

  static DomContent link(String words, Optional<String> address) {
    return address.<DomContent>map(target -> a(words).withHref(target)).orElse(text(words));
  }

  /** A part's title, with a link to download the part where that is offered. */
  static DomContent title(String title, String name, String extension, Links links) {
    DomContent download =
        links
            .download(name + "." + extension)
            .<DomContent>map(
                address ->
                    a(extension.toUpperCase(Locale.ROOT)).withHref(address).withClass("download"))
            .orElse(NOTHING);
    return title.isEmpty() ? download : h3(download, text(title));
  }

  static DomContent caption(String caption) {
    return caption.isEmpty() ? NOTHING : p(caption).withClass("caption");
  }
}
