package dev.touchline.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.drawing.Svg;

/** What must hold of every page, whatever its data. */
final class PageChecks {
  private PageChecks() {}

  static void assertSound(String html) throws Exception {
    String title = Svg.texts(html, "title").get(0);
    String body = html.substring(html.indexOf("<body>"));
    assertThat(body).as(title).doesNotContainPattern("\\b(NaN|null|Infinity)\\b");
    assertThat(Svg.elements(html, "*").stream().map(tag -> tag.getAttribute("id")))
        .as(title)
        .filteredOn(id -> !id.isEmpty())
        .doesNotHaveDuplicates();
    assertThat(Svg.collisions(html)).as(title).isEmpty();
  }
}
