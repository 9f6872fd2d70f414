package dev.touchline.drawing;

import j2html.Config;
import j2html.rendering.FlatHtml;
import j2html.tags.DomContent;
import j2html.utils.EscapeUtil;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Turns a tree of tags into text that is both HTML and well-formed XML. */
public final class Markup {
  /** XML has no way to write these, not even escaped. */
  private static final Pattern UNWRITABLE =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF\\p{Cs}]");

  private static final Config XHTML =
      Config.defaults().withEmptyTagsClosed(true).withTextEscaper(Markup::escaped);

  private Markup() {}

  /** Every text and attribute in the tree is escaped. */
  public static String write(DomContent tree) {
    try {
      return tree.render(FlatHtml.inMemory(XHTML)).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Nearly all of a page is the plain figures of its drawings, which are passed at a glance. */
  private static String escaped(String text) {
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if (next < ' ' || next > '~' || isSyntax(next)) {
        return EscapeUtil.escape(UNWRITABLE.matcher(text).replaceAll(" "));
      }
    }
    return text;
  }

  private static boolean isSyntax(char next) {
    return next == '<' || next == '>' || next == '&' || next == '"' || next == '\'';
  }
}
