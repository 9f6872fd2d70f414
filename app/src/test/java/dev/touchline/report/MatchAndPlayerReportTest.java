package dev.touchline.report;

import static dev.touchline.web.SmallLeague.match;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.cli.Run;
import dev.touchline.drawing.Svg;
import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.report.common.Words;
import dev.touchline.tracking.Tracking;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The pages against the commands that give the same figures. */
class MatchAndPlayerReportTest {
  private static final String PLAYER = "107";

  @TempDir static Path folder;
  private static Path workspace;

  @BeforeAll
  static void store() {
    workspace = folder.resolve("workspace");
    Importer.store(workspace, List.of(match(1), match(2), match(3)));
  }

  private static String report(String kind, String subject) throws Exception {
    Path file = folder.resolve(kind + ".html");
    Run.done(workspace, "report", kind, subject, "-o", file);
    String html = Files.readString(file);
    PageChecks.assertSound(html);
    return html;
  }

  private static Element part(String html, String id) throws Exception {
    return Svg.elements(html, "*").stream()
        .filter(element -> element.getAttribute("id").equals(id))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> texts(String html, String part, String tag) throws Exception {
    Element found = part(html, part);
    return IntStream.range(0, found.getElementsByTagName(tag).getLength())
        .mapToObj(index -> found.getElementsByTagName(tag).item(index).getTextContent())
        .toList();
  }

  @Test
  void aPlayersValueAndPartnersAreThoseOfTheCommands() throws Exception {
    String html = report("player", PLAYER);
    Map<String, String> row =
        Run.rows(workspace, "values", "players").stream()
            .filter(one -> PLAYER.equals(one.get("player_id")))
            .findFirst()
            .orElseThrow();
    long partners =
        Run.rows(workspace, "teamwork", "pairs").stream()
            .filter(
                pair -> PLAYER.equals(pair.get("player_a")) || PLAYER.equals(pair.get("player_b")))
            .filter(
                pair ->
                    Stream.of("goal", "on_target", "off_target", "loss")
                        .anyMatch(ending -> !"0".equals(pair.get(ending))))
            .count();

    assertThat(texts(html, "value-1", "text"))
        .startsWith("In all", Words.signed(Double.parseDouble(row.get("value")), 3));
    assertThat(texts(html, "percentiles-1", "text"))
        .filteredOn(text -> !text.equals("unsure"))
        .startsWith("In all", Words.whole(Double.parseDouble(row.get("percentile"))));
    assertThat(texts(html, "partners-1", "tr")).hasSize((int) partners + 1).hasSizeGreaterThan(11);
    assertThat(Svg.texts(html, "h2")).contains("Maps", "Positions", "Form", "Matches");
    assertThat(Svg.texts(html, "main").get(0)).doesNotContainPattern("\\b([Hh]e|[Hh]is|him)\\b");
  }

  @Test
  void theLatestMatchsExpectedGoalsAreThoseOfTheCommand() throws Exception {
    String html = report("match", "3");
    double home =
        Run.rows(workspace, "values", "shots", "--match", "3").stream()
            .filter(shot -> "1".equals(shot.get("team_id")))
            .mapToDouble(shot -> Double.parseDouble(shot.get("xg")))
            .sum();

    assertThat(texts(html, "numbers", "text")).startsWith(Words.decimal(home, 1), "Expected goals");
    assertThat(Svg.texts(html, "h3")).contains("Momentum");
    assertThat(Svg.texts(html, "h2")).contains("Set pieces", "Player values");
  }

  @Test
  void scorersWithoutTimesAreNamedWithTheReason() throws Exception {
    Match match = match(1);
    MatchSheet played = match.sheet();
    Player scorer = played.home().starters().get(9);
    MatchSheet untimed =
        new MatchSheet(
            played.id(),
            played.kickOff(),
            played.competition(),
            played.home(),
            played.away(),
            new Score(1, 0),
            played.pitch(),
            played.periods(),
            List.of(),
            true,
            false,
            played
                .details()
                .withUntimed(
                    List.of(new MatchDetails.Untimed(Incident.Kind.GOAL, Side.HOME, scorer.id())),
                    List.of()));
    Path other = folder.resolve("untimed");
    Importer.store(other, List.of(new Match(untimed, match.tracking(), List.of(), List.of())));
    Path file = folder.resolve("untimed.html");
    Run.done(other, "report", "match", "1", "-o", file);

    assertThat(Svg.texts(Files.readString(file), "main").get(0))
        .contains("(time not given)", "without their times");
    assertThat(texts(Files.readString(file), "line-up-home", "tr"))
        .anyMatch(line -> line.contains(scorer.name()) && line.contains("goal"));
  }

  @Test
  void aTeamsShotsAreDrawnInTheSamePlacesWhateverTheSizeOfThePitch() throws Exception {
    Match match = match(1);
    assertThat(shotPlaces(onPitchScaledBy(match, 0.9375f)))
        .isNotEmpty()
        .isEqualTo(shotPlaces(onPitchScaledBy(match, 1)));
  }

  private static Match onPitchScaledBy(Match match, float factor) {
    MatchSheet sheet = match.sheet();
    Pitch pitch = new Pitch(factor * sheet.pitch().length(), factor * sheet.pitch().width());
    return new Match(
        new MatchSheet(
            sheet.id(),
            sheet.kickOff(),
            sheet.competition(),
            sheet.home(),
            sheet.away(),
            sheet.score(),
            pitch,
            sheet.periods(),
            sheet.incidents(),
            false,
            true,
            sheet.details()),
        Tracking.NONE,
        match.actions().stream().map(action -> action.scaled(factor, factor)).toList(),
        match.notes());
  }

  private static List<String> shotPlaces(Match match) throws Exception {
    Path own = Files.createTempDirectory(folder, "pitch").resolve("workspace");
    Importer.store(own, List.of(match));
    Path file = own.resolveSibling("opponent.html");
    Run.done(own, "report", "opponent", 1, "-o", file);
    NodeList marks = part(Files.readString(file), "shots-for").getElementsByTagName("circle");
    return IntStream.range(0, marks.getLength())
        .mapToObj(index -> (Element) marks.item(index))
        .filter(mark -> mark.hasAttribute("stroke"))
        .map(mark -> mark.getAttribute("cy"))
        .toList();
  }
}
