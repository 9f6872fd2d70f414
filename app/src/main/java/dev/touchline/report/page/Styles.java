package dev.touchline.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.touchline.drawing.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The style sheets, each whole and with the font inside it. */
public final class Styles {
  private Styles() {}

  public static String screen() {
    return Typeface.embeddedRules() + read("page.css") + read("screen.css");
  }

  static String paper() {
    return Typeface.embeddedRules()
        + Typeface.embeddedRulesForPdfDrawings()
        + read("page.css")
        + read("paper.css");
  }

  private static String read(String file) {
    try (InputStream in = requireNonNull(Styles.class.getResourceAsStream(file))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
