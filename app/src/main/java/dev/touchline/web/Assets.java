package dev.touchline.web;

import dev.touchline.report.page.Bundled;
import dev.touchline.report.page.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The style sheet and the scripts. */
final class Assets {
  static final String STYLE_SHEET = "/assets/app.css";
  static final String MAIN_SCRIPT = "/assets/app.js";

  private static final List<String> SCRIPTS =
      List.of(
          "app.js",
          "address.js",
          "edition.js",
          "replay.js",
          "selection.js",
          "tables.js",
          "timeline.js");

  private Assets() {}

  /** By path. */
  static Map<String, Reply> all() {
    Map<String, Reply> assets = new HashMap<>();
    assets.put(
        STYLE_SHEET,
        Reply.text("text/css", Styles.screen() + read("app.css") + read("selection.css")));
    SCRIPTS.forEach(
        script -> assets.put("/assets/" + script, Reply.text("text/javascript", read(script))));
    return assets;
  }

  private static String read(String file) {
    return Bundled.text(Assets.class, file);
  }
}
