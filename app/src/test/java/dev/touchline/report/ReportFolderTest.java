package dev.touchline.report;

import static dev.touchline.web.SmallLeague.inSeason;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.drawing.Svg;
import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.workspace.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFolderTest {
  private static final FileTime LONG_AGO = FileTime.fromMillis(0);

  @TempDir Path folder;

  private Path analyzed(String name, Match... matches) throws IOException {
    Importer.store(folder.resolve(name), List.of(matches));
    return ReportFolder.write(folder.resolve(name), Progress.SILENT).getParent();
  }

  private static Map<String, String> contents(Path report) throws IOException {
    Map<String, String> pages = new TreeMap<>();
    for (Path page : pagesIn(report)) {
      pages.put(page.getFileName().toString(), Files.readString(page));
    }
    return pages;
  }

  private static List<Path> pagesIn(Path report) throws IOException {
    try (Stream<Path> files = Files.list(report)) {
      return files.filter(file -> file.toString().endsWith(".html")).sorted().toList();
    }
  }

  @Test
  void aNewRoundRewritesNoEarlierPageAndGivesTheSameReportAsStartingAfresh() throws Exception {
    Match[] all = {
      inSeason(1, "2024"),
      inSeason(2, "2025"),
      inSeason(3, "2025"),
      inSeason(4, "2025"),
      inSeason(5, "2025")
    };
    Path report = analyzed("growing", Arrays.copyOf(all, 4));
    for (Path page : pagesIn(report)) {
      Files.setLastModifiedTime(page, LONG_AGO);
    }
    analyzed("growing", all[4]);

    assertThat(pagesIn(report))
        .filteredOn(page -> page.toFile().lastModified() > 0)
        .map(page -> page.getFileName().toString())
        .isNotEmpty()
        .allMatch(name -> name.matches("index.*|match-5-.*|(league|team)-.*-2025-.*"));
    Map<String, String> afresh = contents(analyzed("afresh", all));
    assertThat(contents(report).keySet()).isEqualTo(afresh.keySet());
    contents(report)
        .forEach((name, html) -> assertThat(html.equals(afresh.get(name))).as(name).isTrue());
  }

  @Test
  void theIndexLeadsToEachSeasonAndEachSeasonToItsOwnTeams() throws Exception {
    Path report = analyzed("two", inSeason(1, "2024"), inSeason(2, "2025"));
    List<String> seasons = links(report.resolve("index.html"), "league-");

    assertThat(seasons).hasSize(2);
    assertThat(Files.readString(report.resolve(seasons.get(0))))
        .contains("Southwick")
        .doesNotContain("Eastmere");
    assertThat(links(report.resolve(seasons.get(1)), "team-"))
        .isNotEmpty()
        .allMatch(team -> team.contains("-2024-") && Files.exists(report.resolve(team)));
  }

  private static List<String> links(Path page, String start) throws Exception {
    return Svg.elements(Files.readString(page), "a").stream()
        .map(link -> link.getAttribute("href"))
        .filter(address -> address.startsWith(start))
        .toList();
  }
}
