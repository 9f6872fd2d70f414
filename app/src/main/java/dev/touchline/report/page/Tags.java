package dev.touchline.report.page;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pieces that several parts share. */
final class Tags {
  static final DomContent NOTHING = text("");

  private static final Pattern HYPHENATED_FIGURES = Pattern.compile("\\d+(-\\d+)+");

  private Tags() {}

  /** Text in which no line breaks inside a formation or a score. */
  static DomContent words(String words) {
    if (words.indexOf('-') < 0) {
      return text(words);
    }
    List<DomContent> pieces = new ArrayList<>();
    int end = 0;
    for (Matcher figures = HYPHENATED_FIGURES.matcher(words); figures.find(); end = figures.end()) {
      pieces.add(text(words.substring(end, figures.start())));
      pieces.add(span(figures.group()).withClass("whole"));
    }
    pieces.add(text(words.substring(end)));
    return each(pieces.stream());
  }

  static DomContent link(String words, Optional<String> address) {
    return address
        .<DomContent>map(target -> a(words(words)).withHref(target))
        .orElseGet(() -> words(words));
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
    return title.isEmpty() ? download : h3(download, words(title));
  }

  static DomContent caption(String caption) {
    return caption.isEmpty() ? NOTHING : p(words(caption)).withClass("caption");
  }
}
