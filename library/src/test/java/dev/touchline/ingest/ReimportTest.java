package dev.touchline.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.Touchline;
import dev.touchline.feed.Match;
import dev.touchline.history.Scope;
import dev.touchline.join.Translation;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import dev.touchline.store.NewFeed;
import dev.touchline.table.Table;
import dev.touchline.tracking.Tracking;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.workspace.Fixtures;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A careless user's imports of vendors' files: nothing is lost, and nothing is counted twice. */
class ReimportTest {
  private static final Match FIRST = Fixtures.match(1, 1, "Northfield", "Eastmere");
  private static final Match SECOND = Fixtures.match(2, 2, "Northfield", "Southwick");

  @TempDir Path root;
  private Deliveries files;

  @BeforeEach
  void start() {
    files = new Deliveries(root);
  }

  @Test
  void matchesThatShareAFileNameAreBothKeptAndEachIsFoundAgain() throws IOException {
    take(files.table(FIRST, "match1"));
    ImportSummary summary = take(files.table(SECOND, "match1"));

    assertThat(summary.changes()).singleElement().asString().contains("this one is match1~2");
    assertThat(take(files.table(SECOND, "match1")).unchanged()).isOne();
    assertThat(ids()).containsExactly("match1", "match1~2");
    assertThat(open().matches()).extracting(match -> match.home().id()).doesNotHaveDuplicates();
  }

  @Test
  void twoSpadlGamesWithOneIdAreBothKept() throws IOException {
    take(spadl(1, 1, 1));
    take(spadl(1, 1, 2));

    assertThat(ids()).containsExactly("1", "1~2");
  }

  @Test
  void tracksThatPartWaysAfterACommonStartAreTwoMatches() throws IOException {
    Match rerun = Fixtures.match(1, 9, "Northfield", "Eastmere");
    Tracking spliced =
        new Tracking(List.of(FIRST.tracking().periods().get(0), rerun.tracking().periods().get(1)));
    take(files.table(FIRST, "match1"));
    take(files.table(new Match(FIRST.sheet(), spliced, FIRST.actions(), List.of()), "match2"));

    assertThat(ids()).containsExactly("match1", "match2");
  }

  @Test
  void trackingAndEventsThatShareOnlyAnIdAreJoinedWhereTheBallAgrees() {
    List<Match> tracking = new ArrayList<>();
    List<Match> events = new ArrayList<>();
    for (int seed = 1; seed <= 2; seed++) {
      Match played = Simulator.play(new League(2, 5, 600, seed).fixtures().get(0)).match();
      MatchSheet sheet = played.sheet().withFixture(null, "");
      MatchId id = new MatchId(sheet.id().vendor(), "game");
      List<Match> feeds =
          NewFeed.split(
              Translation.renamed(
                  new Match(sheet, played.tracking(), played.actions(), List.of()),
                  old ->
                      old instanceof TeamId
                          ? new TeamId(
                              id.vendor(),
                              old.equals(sheet.home().id()) ? "game-home" : "game-away")
                          : old instanceof MatchId ? id : old,
                  false));
      tracking.add(feeds.get(0));
      events.add(feeds.get(1));
    }
    for (Match feed : List.of(tracking.get(0), events.get(1), events.get(0), tracking.get(1))) {
      Fixtures.deliver(root.resolve("workspace"), Fixtures.delivery(root.resolve("feed"), feed));
    }

    Workspace workspace = open();
    assertThat(ids()).containsExactly("game", "game~2");
    assertThat(workspace.matches())
        .allMatch(match -> workspace.link(match).orElseThrow().agreement() > 0.8);
  }

  @Test
  void eventsSavedUnderAnotherMatchsNameDoNotReplaceIt() throws IOException {
    take(files.statsBomb(FIRST));
    MatchSheet before = open().matches().get(0);
    take(files.eventsAlone(SECOND, "1"));

    assertThat(open().matches()).hasSize(2).contains(before);
  }

  @Test
  void whatADeliveryLacksStaysAsStored() throws IOException {
    Path whole = files.newFolder();
    SkillCornerWriter.write(SECOND, whole);
    take(files.statsBomb(FIRST), whole, wyscout(7, true));
    Workspace before = open();
    Files.delete(whole.resolve("2_phases_of_play.csv"));

    ImportSummary summary = take(files.eventsAlone(FIRST, "1"), whole, wyscout(7, false));

    assertThat(summary.unchanged()).isEqualTo(3);
    assertThat(open().matches()).isEqualTo(before.matches());
    assertThat(open().notes()).isEqualTo(before.notes());
  }

  @Test
  void aFeedThatGrowsWithoutItsCompanionsKeepsItsDateAndSaysWhatChanged() throws IOException {
    take(files.statsBomb(Deliveries.firstHalf(FIRST)));

    ImportSummary summary = take(files.eventsAlone(FIRST, "1"));

    assertThat(summary.changes())
        .singleElement()
        .asString()
        .contains("actions become", "Kept as stored: date");
    MatchSheet sheet = open().matches().get(0);
    assertThat(sheet.kickOff()).isEqualTo(FIRST.sheet().kickOff());
    assertThat(sheet.home().squad()).hasSameSizeAs(FIRST.sheet().home().squad());
    assertThat(sheet.periods()).hasSize(2);
  }

  @Test
  void aFeedWithLessPlayIsRefusedUnlessItIsMeantToReplace() throws IOException {
    take(files.table(FIRST, "match"));
    Path cut = files.table(FIRST, "match");
    Files.write(cut, Files.readAllLines(cut).subList(0, 1 + 23 * 40));

    assertThat(take(cut).refusals())
        .singleElement()
        .asString()
        .contains(
            "lose period 1 from 1' and period 2", "40 frames, and 360 are stored", "--replace");
    assertThat(open().matches().get(0).periods()).hasSize(2);
    assertThat(Touchline.replaceFiles(root.resolve("workspace"), cut).replaced()).isOne();
    assertThat(open().matches().get(0).periods()).hasSize(1);
  }

  @Test
  void aKnownNameNeverTurnsBackIntoAnId() throws IOException {
    take(wyscout(8, false));
    take(wyscout(7, true));
    take(wyscout(9, false));

    assertThat(open().matches())
        .hasSize(3)
        .allMatch(match -> match.home().name().equals("Northfield"))
        .allMatch(match -> match.home().squad().get(0).name().equals("A. Keeper"))
        .allMatch(match -> match.home().squad().get(0).position() == Position.GOALKEEPER);
    String query =
        "SELECT DISTINCT home_team, name FROM matches JOIN players USING (match_id) WHERE side = 'home'";
    Table names = Touchline.open(root.resolve("workspace")).sql(query, Scope.ALL);
    assertThat(names.rowCount()).isOne();
    assertThat(names.column("name").cell(0)).isEqualTo("A. Keeper");
  }

  @Test
  void aCopyIsCountedOnceAndNamedInTheNotes() throws IOException {
    take(files.eventsAlone(FIRST, "4711"), files.statsBomb(FIRST));

    assertThat(ids()).containsExactly("1");
    assertThat(open().notes().get(open().matches().get(0).id()))
        .anyMatch(note -> note.detail().contains("came as match 4711 too"));
  }

  @Test
  void anUnchangedFileIsReadAgainByANewerReader() throws IOException {
    Path file = Files.writeString(root.resolve("events.json"), "");
    Match feed = Fixtures.events(1, 1);
    Fixtures.deliver(
        root.resolve("workspace"), Fixtures.delivery(file, 2, sink -> sink.accept(feed)));

    assertThat(
            Fixtures.deliver(
                    root.resolve("workspace"),
                    Fixtures.delivery(file, 3, sink -> sink.accept(feed)))
                .changes())
        .containsExactly("Match 1, events read again by a newer reader.");
  }

  @Test
  void aTableOfManyGamesImportsAndAnEndlessNameIsRefused() throws IOException {
    assertThat(take(spadl(1, 300, 1)).added()).isEqualTo(300);

    Path named = wyscout(7, true);
    Path teams = named.resolve("teams.json");
    Files.writeString(
        teams, Files.readString(teams).replace("\"Northfield", "\"" + "N".repeat(500_000)));
    ImportSummary summary = take(named);

    assertThat(summary.added()).isZero();
    assertThat(summary.describe().toString()).contains("limit").hasSizeLessThan(2000);
  }

  @Test
  void importsThatRunAtOnceKeepTwoMatchesOfOneName() throws IOException {
    Stream.of(files.table(FIRST, "match1"), files.table(SECOND, "match1"))
        .parallel()
        .forEach(this::take);

    assertThat(ids()).hasSize(2);
  }

  private Path spadl(int firstGame, int games, long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder rows =
        new StringBuilder(
            "game_id,period_id,time_seconds,team_id,player_id,start_x,start_y,end_x,end_y,type_name,result_name\n");
    for (int game = firstGame; game < firstGame + games; game++) {
      for (int pass = 0; pass < 30; pass++) {
        int team = 1 + pass / 5 % 2;
        rows.append(
            "%s,1,%s,%s,%s,%s,%s,50,30,pass,success\n"
                .formatted(
                    game,
                    3 * pass,
                    team,
                    100 * team + pass % 5,
                    random.nextInt(105),
                    random.nextInt(68)));
      }
    }
    return Files.writeString(files.newFolder().resolve("actions.csv"), rows);
  }

  /** A match between two sides of one player each, which has a day of its own. */
  private Path wyscout(int id, boolean withNames) throws IOException {
    Path folder = files.newFolder();
    String team =
        """
        "%1$s": {"teamId": %1$s, "side": "%2$s", "score": 0,
          "formation": {"lineup": [{"playerId": %1$s1}], "bench": [], "substitutions": []}}""";
    Files.writeString(
        folder.resolve("matches_Cup.json"),
        """
        [{"wyId": %1$s, "dateutc": "2025-03-%1$s 15:00:00", "teamsData": {%2$s, %3$s}}]"""
            .formatted(3 * id, team.formatted(1, "home"), team.formatted(2, "away")));
    String pass =
        """
        {"eventId": 8, "subEventId": 85, "tags": [], "matchId": %s, "teamId": %2$s, "playerId": %2$s1,
         "matchPeriod": "1H", "eventSec": %2$s, "positions": [{"x": %3$s, "y": 50}]}""";
    Files.writeString(
        folder.resolve("events_Cup.json"),
        "[" + pass.formatted(3 * id, 1, 10 * id) + "," + pass.formatted(3 * id, 2, 5 * id) + "]");
    if (withNames) {
      Files.writeString(
          folder.resolve("teams.json"),
          """
          [{"wyId": 1, "officialName": "The Northfield Club", "name": "Northfield"}]""");
      Files.writeString(
          folder.resolve("players.json"),
          """
          [{"wyId": 11, "shortName": "A. Keeper", "role": {"code2": "GK"}}]""");
    }
    return folder;
  }

  private ImportSummary take(Path... paths) {
    return Touchline.importFiles(root.resolve("workspace"), paths);
  }

  private Workspace open() {
    return Workspace.open(root.resolve("workspace"), Progress.SILENT);
  }

  private List<String> ids() {
    return open().matches().stream().map(match -> match.id().id()).toList();
  }
}
