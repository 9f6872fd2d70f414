package dev.touchline.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Svg;
import dev.touchline.drawing.Width;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.table.Table;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

class PageTest {
  private static final String TEAM = "<b>Łódź & Co</b>";

  private static Page pageAbout(String team) {
    Figure bars =
        new Figure(
            "bars",
            team,
            "",
            Bars.draw(List.of(new Bars.Bar(team, "", 1, "1")), Colour.TEAM, Width.HALF));
    Table teams = Table.of(List.of(team)).column("Team", name -> name).build();
    Listing listing =
        new Listing("teams", "Teams", "", Width.HALF, teams)
            .linking("Team", List.of(new TeamId("vendor", "7")));
    return new Page(
        "Team",
        team,
        "",
        new Sources("Data: test.", false),
        List.of(),
        List.of(
            Section.of("Shown", "", List.of(bars, listing)),
            Section.of("Hollow", "", List.of(new Findings(List.of())))));
  }

  @Test
  void aNameStaysTextInHtmlAndSvg() throws Exception {
    String html = Html.selfContained(pageAbout(TEAM));

    for (String tag : List.of("h1", "td", "text")) {
      assertThat(Svg.texts(html, tag)).contains(TEAM);
    }
    assertThat(Svg.elements(html, "b")).isEmpty();
    assertThat(Svg.texts(pageAbout(TEAM).svg("bars").orElseThrow(), "text"))
        .containsExactly(TEAM, TEAM, "1", TEAM + " · Data: test.");
  }

  @Test
  void aNameStaysTextInAnA4Pdf() throws Exception {
    try (PDDocument pdf = Loader.loadPDF(Pdf.write(pageAbout(TEAM)))) {
      assertThat(new PDFTextStripper().getText(pdf).lines()).contains(TEAM);
      assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(PDRectangle.A4.getWidth());
    }
  }

  @Test
  void lettersThatThePdfCannotShowAreNamedAndBreakNothing() throws Exception {
    Page page = pageAbout("浦和 Ωμέγα Зенит");

    assertThat(Pdf.missingLetters(page)).isEqualTo("浦和");
    try (PDDocument pdf = Loader.loadPDF(Pdf.write(page))) {
      assertThat(new PDFTextStripper().getText(pdf)).contains("Ωμέγα Зенит");
    }
  }

  @Test
  void aControlCharacterInANameBreaksNothing() throws Exception {
    assertThat(Svg.texts(Html.selfContained(pageAbout("A\u0001B")), "h1")).containsExactly("A B");
  }

  @Test
  void aSectionWithNothingToShowIsLeftOut() throws Exception {
    assertThat(Svg.texts(Html.selfContained(pageAbout(TEAM)), "h2")).containsExactly("Shown");
  }

  @Test
  void addressesComeFromTheLinks() throws Exception {
    Links links =
        new Links() {
          @Override
          public Optional<String> to(VendorId subject) {
            return Optional.of("/teams/" + subject.id());
          }

          @Override
          public Optional<String> download(String file) {
            return Optional.of("/files/" + file);
          }
        };

    assertThat(Svg.elements(Html.linked(pageAbout(TEAM), links, "/style.css"), "a"))
        .map(link -> link.getAttribute("href"))
        .containsExactly("#shown", "/files/bars.svg", "/files/teams.csv", "/teams/7");
  }
}
