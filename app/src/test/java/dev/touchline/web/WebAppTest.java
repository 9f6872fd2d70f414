package dev.touchline.web;

import static dev.touchline.web.SmallLeague.AWKWARD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.cli.Run;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Svg;
import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.TrackedPeriod;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class WebAppTest {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final List<Exception> FAULTS = new CopyOnWriteArrayList<>();
  static final List<String> EVERY_KIND =
      List.of(
          "/",
          "/team?id=1",
          "/opponent?id=1&last=1",
          "/match?id=1",
          "/player?id=107",
          "/replay?id=1&period=2&t=30&control=on",
          "/replay?id=1&window=1-home-in-1",
          "/selection?id=1&opponent=2&out=107",
          "/search?q=lodz");

  @TempDir static Path folder;
  private static Path workspace;
  private static WebApp app;

  @BeforeAll
  static void start() {
    workspace = folder.resolve("workspace");
    SmallLeague.store(workspace, 1, 2);
    app = SmallLeague.serve(workspace, FAULTS);
  }

  @AfterAll
  static void stop() {
    app.close();
  }

  @AfterEach
  void nothingWentWrong() {
    assertThat(FAULTS).isEmpty();
  }

  @Test
  void everyLinkLeadsSomewhereAndReachesEveryPlayer() throws Exception {
    Set<String> seen = new HashSet<>(Set.of("/"));
    for (Deque<String> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
      for (Element link : Svg.elements(page(waiting.pop()), "a")) {
        String address = link.getAttribute("href");
        if (address.startsWith("/") && !address.contains("download=") && seen.add(address)) {
          waiting.add(address);
        }
      }
    }
    Stream<String> players =
        SmallLeague.match(1).sheet().home().squad().stream()
            .map(player -> "/player?id=simulated:" + player.id());
    assertThat(seen)
        .containsAll(players.toList())
        .contains("/match?id=simulated:2", "/selection?id=simulated:3");
  }

  @Test
  void everyTableAndPictureDownloads() throws Exception {
    for (String address : EVERY_KIND) {
      String html = page(address);
      List<String> files =
          Svg.elements(html, "a").stream()
              .filter(link -> link.getAttribute("class").equals("download"))
              .map(link -> link.getAttribute("href"))
              .toList();
      assertThat(files)
          .as(address)
          .hasSize(Svg.elements(html, "table").size() + Svg.elements(html, "figure").size());
      for (String file : files) {
        HttpResponse<String> reply = get(app, file);
        assertThat(reply.headers().firstValue("Content-Disposition").orElseThrow())
            .matches("attachment; filename=\"[a-z0-9-]+\\.(csv|svg)\"");
        assertThat(reply.body()).as(file).startsWith(file.endsWith(".svg") ? "<svg" : "\ufeff");
      }
    }
  }

  @Test
  void aNameThatLooksLikeMarkupStaysText() throws Exception {
    for (String address : EVERY_KIND) {
      String html = page(address);
      assertThat(Svg.texts(html, "main").get(0))
          .as(address)
          .contains(AWKWARD)
          .doesNotContain("&lt;", "&amp;");
      assertThat(html)
          .as(address)
          .doesNotContain("<b>Ł")
          .doesNotContainPattern("\\b(NaN|null|Infinity)\\b");
    }
    assertThat(Svg.texts(page("/frame?id=1&t=5"), "text"))
        .anyMatch(text -> text.startsWith(AWKWARD));
    assertThat(page("/?download=standings.csv")).contains("\n" + AWKWARD + ",");
    assertThat(Svg.texts(page("/search?q=" + URLEncoder.encode(AWKWARD, UTF_8)), "h1"))
        .containsExactly(AWKWARD);
  }

  @Test
  void reportsAndClipsAreThoseOfTheCommandLine() throws Exception {
    Path report = folder.resolve("report.html");
    Run.done(workspace, "report", "opponent", "1", "--last", "1", "-o", report);
    assertThat(page("/opponent?id=1&last=1&download=report.html"))
        .isEqualTo(Files.readString(report));
    Path clips = folder.resolve("clips.xml");
    Run.done(workspace, "clips", "1", "--kick-offs", "5,20:00", "-o", clips);
    assertThat(page("/clips?id=1&kick-offs=5,20:00")).isEqualTo(Files.readString(clips));
  }

  @Test
  void aReplayPutsTheHomeKeeperAtTheEndThatTheSideDefends() throws Exception {
    Match match = SmallLeague.match(1);
    for (TrackedPeriod period : match.tracking().periods()) {
      double leftmost = Double.POSITIVE_INFINITY;
      String colour = "";
      for (Element disc :
          Svg.elements(page("/frame?id=1&t=3&period=" + period.number()), "circle")) {
        double x = Double.parseDouble(disc.getAttribute("cx"));
        if (disc.getAttribute("stroke").equals(Colour.PAPER.toString()) && x < leftmost) {
          leftmost = x;
          colour = disc.getAttribute("fill");
        }
      }
      Side defendsLeft = period.homeAttacks() == Direction.RIGHTWARDS ? Side.HOME : Side.AWAY;
      assertThat(colour).isEqualTo(Colour.of(defendsLeft).toString());
    }
  }

  @Test
  void aBriefThatNoSideCanMeetKeepsTheBoard() throws Exception {
    String html = page("/selection?id=1&out=107&lock=107");
    assertThat(html)
        .contains("id=\"board\"", "cannot both be unavailable")
        .doesNotContain("id=\"eleven\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "/nowhere | 404 | no page at this address",
        "/team?id=1&before=soon | 400 | 'before' must be a date",
        "/data?download=teams.xls | 400 | no result",
        "/team | 400 | does not say whom",
        "/team?id=atlantis | 400 | No team is called",
        "/opponent?id=1&last=0 | 400 | 'last' must be a whole number",
        "/replay?id=1&period=3 | 400 | Period 3 has no tracking",
        "/replay?id=1&window=none | 400 | has no window",
        "/frame?id=1&t=NaN | 400 | 't' must be a number",
        "/selection?id=1&venue=moon | 400 | one of home, away and neutral",
        "/match?id=1&download=pdf | 400 | has no 'pdf' to download",
        "/clips?id=1&kick-offs=1,2,3 | 400 | has only 2 periods"
      })
  void aWrongAddressIsExplained(String address, int status, String reason) throws Exception {
    HttpResponse<String> reply = get(app, address);
    assertThat(reply.statusCode()).isEqualTo(status);
    assertThat(Svg.texts(reply.body(), "main").get(0)).contains(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:9, , 200",
    "127.0.0.1:9, http://127.0.0.1:9, 200",
    "foreign.test, , 403",
    "localhost.foreign.test, , 403",
    "localhost:9, http://foreign.test, 403",
    "localhost:9, http://localhost:10, 403",
    "localhost:9, null, 403"
  })
  void onlyItsOwnHostAndOriginAreAnswered(String host, String origin, int status)
      throws IOException {
    String headers = "Host: " + host + (origin == null ? "" : "\r\nOrigin: " + origin);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), app.address().getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET / HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
      String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
      assertThat(reply)
          .startsWith("HTTP/1.1 " + status)
          .contains("Content-Security-Policy: default-src 'none'");
      assertThat(reply.contains("Eastmere")).isEqualTo(status == 200);
    }
  }

  @Test
  void aTakenPortIsRefusedByName() {
    Run run = Run.of(workspace, "serve", "--port", app.address().getPort());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith("Port " + app.address().getPort() + " is taken");
  }

  @Test
  void fiftyRequestsAtOnceDuringAnImportGiveNoError() throws Exception {
    Path growing = folder.resolve("growing");
    SmallLeague.store(growing, 1);
    try (WebApp busy = SmallLeague.serve(growing, FAULTS)) {
      for (int number = 2; number <= 4; number++) {
        List<CompletableFuture<HttpResponse<String>>> replies =
            IntStream.range(0, 50)
                .mapToObj(index -> request(busy, EVERY_KIND.get(index % EVERY_KIND.size())))
                .map(request -> CLIENT.sendAsync(request, BodyHandlers.ofString()))
                .toList();
        SmallLeague.store(growing, number);
        assertThat(replies).map(reply -> reply.join().statusCode()).containsOnly(200);
      }
      assertThat(get(busy, "/").body()).contains("/match?id=simulated:4");
    }
  }

  @Test
  void eachSeasonHasItsOwnPagesAndDownloadsFollowTheScope() throws Exception {
    Path two = folder.resolve("two");
    Importer.store(
        two,
        List.of(
            SmallLeague.inSeason(1, "2024"),
            SmallLeague.inSeason(2, "2025"),
            SmallLeague.inSeason(3, "2025")));
    try (WebApp seasons = SmallLeague.serve(two, FAULTS)) {
      assertThat(Svg.texts(get(seasons, "/").body(), "h1")).containsExactly("Competitions");
      assertThat(get(seasons, "/?season=2024").body())
          .contains("/team?id=simulated:2&amp;season=")
          .doesNotContain("Southwick");
      assertThat(get(seasons, "/team?id=1").body())
          .contains("/match?id=simulated:3")
          .doesNotContain("/match?id=simulated:1");
      assertThat(get(seasons, "/team?id=1&venue=away").body())
          .contains("/match?id=simulated:2")
          .doesNotContain("/match?id=simulated:3");
      assertThat(
              get(seasons, "/data?season=2025&before=2025-09-20&download=teamwork_pairs.csv")
                  .body())
          .isEqualTo(
              "\ufeff"
                  + Run.done(
                          two,
                          "teamwork",
                          "pairs",
                          "--season",
                          "2025",
                          "--before",
                          "2025-09-20",
                          "--format",
                          "csv")
                      .out());
      assertThat(get(seasons, "/data?download=teamwork_players.parquet").body()).startsWith("PAR1");
      assertThat(get(seasons, "/team?id=1&from=2030-01-01").body())
          .contains("value=\"2030-01-01\"", "No match in scope");
    }
  }

  @Test
  void aFormationInADownloadIsMarkedAsText() throws Exception {
    assertThat(page("/?download=standings.csv")).contains(",'4-3-3,");
  }

  @ParameterizedTest
  @CsvSource({
    "eastmere vs lodz, matches, 1",
    "southwick against lodz, matches, 1",
    "nobody eastmere, players, 0"
  })
  void aSearchTakesWordsAsPeopleTypeThem(String words, String table, int rows) throws Exception {
    String html = page("/search?q=" + URLEncoder.encode(words, UTF_8));
    assertThat(
            Svg.elements(html, "div").stream()
                .filter(box -> box.getAttribute("id").equals(table))
                .mapToInt(box -> box.getElementsByTagName("tr").getLength() - 1)
                .sum())
        .isEqualTo(rows);
  }

  @Test
  void aPlayerIsFoundByNameAndClub() throws Exception {
    Player player = SmallLeague.match(1).sheet().away().squad().get(5);
    String search = "/search?q=" + URLEncoder.encode(player.name(), UTF_8);
    String link = "/player?id=simulated:" + player.id() + "\"";
    assertThat(page(search + "+eastmere")).contains(link);
    assertThat(page(search + "+southwick")).doesNotContain(link);
  }

  @Test
  void aPlayerKnownByAnInitialIsFoundByTheGivenName() throws Exception {
    Match match = SmallLeague.match(1);
    TeamSheet home = match.sheet().home();
    List<Player> squad = new ArrayList<>(home.squad());
    squad.set(0, squad.get(0).withName("H. Kane"));
    MatchSheet sheet = match.sheet().withTeams(home.withSquad(squad), match.sheet().away());
    Path initials = folder.resolve("initials");
    Importer.store(
        initials, List.of(new Match(sheet, match.tracking(), match.actions(), match.notes())));
    try (WebApp other = SmallLeague.serve(initials, FAULTS)) {
      assertThat(get(other, "/search?q=harry+kane").body()).contains(">H. Kane</a>");
      assertThat(get(other, "/search?q=roy+kane").body()).doesNotContain(">H. Kane</a>");
    }
  }

  private static String page(String address) throws Exception {
    HttpResponse<String> reply = get(app, address);
    assertThat(reply.statusCode()).as("%s %s", address, FAULTS).isEqualTo(200);
    return reply.body();
  }

  private static HttpResponse<String> get(WebApp server, String address) throws Exception {
    return CLIENT.send(request(server, address), BodyHandlers.ofString());
  }

  private static HttpRequest request(WebApp server, String address) {
    return HttpRequest.newBuilder(server.address().resolve(address)).build();
  }
}
