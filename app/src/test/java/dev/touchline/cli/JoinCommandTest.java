package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.touchline.feed.Match;
import dev.touchline.simulation.League;
import dev.touchline.simulation.SecondVendor;
import dev.touchline.simulation.Simulator;
import dev.touchline.vendor.Vocabulary;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class JoinCommandTest {
  private static final double[] SHIFTS = {0, 37.6, 11.2};
  private static final int ID_SHIFT = 5_000_000;

  @TempDir Path folder;

  @Test
  void importJoinsAMappingOverrulesAndQualitySaysHow() throws IOException {
    Match played = Simulator.play(new League(1, 5, 300, 4).fixtures().get(0)).match();
    Match events = new SecondVendor(12, 3).eventsOf(played);
    Path files = Files.createDirectory(folder.resolve("files"));
    Path workspace = folder.resolve("workspace");
    SkillCornerWriter.write(played, files);
    StatsBombWriter.write(events, files);

    assertThat(Run.done(workspace, "import", files).err()).contains("joined: 1");
    assertThat(Run.rows(workspace, "quality", "--match", events.sheet().id()))
        .extracting(row -> row.get("detail"))
        .anyMatch(detail -> detail.matches("Period 1: -1[12]\\.\\d\\d s added.*"))
        .anyMatch(detail -> detail.startsWith("The timed goals agree"));
    assertThat(Run.rows(workspace, "quality", "--summary"))
        .singleElement()
        .extracting(row -> row.get("goals_agree"))
        .isEqualTo("true");

    String tracked = played.sheet().home().squad().get(1).id().id();
    String logged = events.sheet().home().squad().get(2).id().id();
    Path mapping =
        Files.writeString(
            folder.resolve("ids.csv"),
            "Our ids\nKind;Tracking ID;Events ID\nPlayer;"
                + tracked
                + ";"
                + logged
                + "\nteam;1;404\n");
    assertThat(Run.done(workspace, "join", "--mapping", mapping).err())
        .contains("line 4: no event feed has a team with the id 404");
    assertThat(Run.rows(workspace, "join", "--players"))
        .filteredOn(row -> row.get("linked_by").equals("mapping"))
        .extracting(row -> row.get("tracking_id"), row -> row.get("events_id"))
        .containsExactly(tuple(tracked, logged));
  }

  /** The vendor's own join has the player nearest the ball at 93% of the starts of possessions. */
  @Test
  @EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
  void realMatchesAreRecoveredWithTheClockShiftedAndEveryIdReplaced() throws IOException {
    Path files = Files.createDirectory(folder.resolve("files"));
    Path workspace = folder.resolve("workspace");
    for (String id : List.of("2011166", "2015213", "2017461")) {
      disguise(
          Run.realData("skillcorner/" + id + "_dynamic_events.csv.gz"),
          files.resolve(shifted(id) + ".csv"));
      Run.done(
          workspace,
          "import",
          Run.realData("skillcorner/" + id + "_match.json"),
          Run.realData("skillcorner/" + id + "_tracking_extrapolated.jsonl.gz"));
    }
    Run.done(workspace, "import", files);

    assertThat(Run.rows(workspace, "matches")).hasSize(3);
    assertThat(Run.rows(workspace, "quality", "--warnings"))
        .as("one substitute has a single touch, too few to link him")
        .hasSize(1)
        .allMatch(row -> row.get("detail").startsWith("In the events but not found"));
    assertThat(Run.rows(workspace, "join"))
        .hasSize(6)
        .allSatisfy(
            row -> {
              assertThat(row.get("events_match_id")).isEqualTo(shifted(row.get("match_id")));
              assertThat(Double.parseDouble(row.get("offset_s")))
                  .isCloseTo(-SHIFTS[Integer.parseInt(row.get("period"))], within(0.05));
              assertThat(Double.parseDouble(row.get("by_nearest"))).isGreaterThanOrEqualTo(0.9);
            });
    assertThat(Run.rows(workspace, "join", "--players"))
        .hasSizeGreaterThan(80)
        .allMatch(row -> row.get("events_id").equals(shifted(row.get("tracking_id"))));
  }

  private static String shifted(String id) {
    return id.isEmpty() ? id : Integer.toString((int) Double.parseDouble(id) + ID_SHIFT);
  }

  private static void disguise(Path events, Path copy) throws IOException {
    List<String> ids = List.of("match_id", "team_id", "player_id", "player_targeted_id");
    List<String> times = List.of("time_start", "time_end");
    List<String> kept =
        List.of(
            "event_type",
            "period",
            "x_start",
            "y_start",
            "x_end",
            "y_end",
            "end_type",
            "pass_outcome",
            "game_interruption_after");
    try (var rows =
            CsvReader.builder()
                .ofNamedCsvRecord(new GZIPInputStream(Files.newInputStream(events)));
        CsvWriter out = CsvWriter.builder().build(copy)) {
      out.writeRecord(Stream.of(ids, times, kept).flatMap(List::stream).toList());
      for (NamedCsvRecord row : rows) {
        double shift = SHIFTS[Integer.parseInt(row.getField("period"))];
        List<String> cells = new ArrayList<>();
        ids.forEach(name -> cells.add(shifted(row.getField(name))));
        times.forEach(
            name ->
                cells.add(Double.toString(Vocabulary.clockSeconds(row.getField(name)) + shift)));
        kept.forEach(name -> cells.add(row.getField(name)));
        out.writeRecord(cells);
      }
    }
  }
}
