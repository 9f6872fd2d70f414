package dev.touchline.report.page;

import dev.touchline.drawing.Typeface;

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
    return Bundled.text(Styles.class, file);
  }
}
