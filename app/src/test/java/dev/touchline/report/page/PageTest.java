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
            Bars.draw(
                List.of(new Bars.Bar(team, "", 1, "1").about(new TeamId("vendor", "8"))),
                Colour.TEAM,
                Width.HALF));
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
            Section.of("Hollow", "", List.of(new Headlines(List.of())))));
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
    Page page = pageAbout("الهلال Ωμέγα Зенит");

    assertThat(Pdf.missingLetters(page)).isEqualTo("اله");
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
        .containsExactly("#shown", "/files/bars.svg", "/teams/8", "/files/teams.csv", "/teams/7");
  }

  @Test
  void eastAsianNamesAreInThePdfAndInItsDrawings() throws Exception {
    Page page = pageAbout("浦和レッズ 전북 广州");
    assertThat(Pdf.missingLetters(page)).isEmpty();
    byte[] bytes = Pdf.write(page);
    try (PDDocument pdf = Loader.loadPDF(bytes)) {
      String text = new PDFTextStripper().getText(pdf).replaceAll("\\s", "");
      // The heading, the figure's title, its label, the table's cell and the foot of the sheet.
      assertThat(text.split("浦和レッズ전북广州", -1)).hasSize(6);
    }
  }

  @Test
  void aSectionNeverTakesTheIdOfAPartOrAnotherSection() throws Exception {
    Page page = pageAbout(TEAM);
    List<Part> notice = List.of(new Notice(List.of("A doubt.")));
    Page doubled =
        page.withSections(
            List.of(
                page.sections().get(0),
                Section.of("Teams", "", notice),
                Section.of("Shown", "", notice)));
    assertThat(Svg.elements(Html.selfContained(doubled), "h2"))
        .map(heading -> heading.getAttribute("id"))
        .doesNotHaveDuplicates()
        .doesNotContain("teams");
  }

  @Test
  void aTableSortsAndDownloadsAsPlainNumbers() {
    Table table =
        Table.of(
                List.of(
                    List.of("773 (−34)", "9%", "2 Jan 2026"),
                    List.of("1,351 (+5)", "45%", "30 Aug 2025"),
                    List.of("", "", "")))
            .column("Area", row -> row.get(0))
            .column("Share", row -> row.get(1))
            .column("Date", row -> row.get(2))
            .build();
    Listing listing = new Listing("metres", "", "", Width.FULL, table);

    Table plain = listing.sortedBy(0, true).plain();
    assertThat(plain.columns())
        .map(Table.Column::name)
        .containsExactly("Area", "Area, in brackets", "Share, %", "Date");
    assertThat(plain.columns())
        .map(column -> column.cell(0))
        .containsExactly(1351.0, 5.0, 45.0, "2025-08-30");
    assertThat(plain.columns())
        .map(column -> column.cell(1))
        .containsExactly(773.0, -34.0, 9.0, "2026-01-02");
    assertThat(listing.sortedBy(2, false).table().columns().get(2).cell(0))
        .isEqualTo("30 Aug 2025");
  }
}
