package dev.touchline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.touchline.download.OpenData;
import dev.touchline.download.Repository;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every request goes to a server of the test's own, on loopback. */
class DownloadCommandTest {
  private final Map<String, String> served = new ConcurrentHashMap<>();
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private volatile String cutShort = "";
  private HttpServer server;
  private String address;

  @TempDir Path folder;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
    address = "http://localhost:" + server.getAddress().getPort();
    served.put("/data/matches/43/3.json", "[{\"match_id\": 8}, {\"match_id\": 7}]");
    Stream.of("events/7", "lineups/7", "events/8", "lineups/8")
        .forEach(name -> served.put("/data/" + name + ".json", name));
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    asked.add(path);
    byte[] body = served.getOrDefault(path, "Not found").getBytes(UTF_8);
    exchange.sendResponseHeaders(
        served.containsKey(path) ? 200 : 404, body.length + (path.equals(cutShort) ? 9 : 0));
    exchange.getResponseBody().write(body);
    exchange.getResponseBody().flush();
    exchange.close();
  }

  private Run download(String name) {
    return Run.of(folder.resolve("workspace"), "download", name, "--from", address, "--to", folder);
  }

  private List<String> files() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .toList();
    }
  }

  @Test
  void aBrokenTransferLeavesNoPartOfAFileAndTheNextRunGoesOn() throws IOException {
    cutShort = "/data/events/8.json";
    Run broken = download("statsbomb");
    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.err())
        .contains("Credit StatsBomb", "events/8.json could not be fetched whole");
    assertThat(files())
        .containsExactlyInAnyOrder("matches/43/3.json", "events/7.json", "lineups/7.json");

    cutShort = "";
    asked.clear();
    assertThat(download("statsbomb").status()).isZero();
    assertThat(asked)
        .containsExactly("/data/matches/43/3.json", "/data/events/8.json", "/data/lineups/8.json");
    assertThat(folder.resolve("events/8.json")).hasContent("events/8");
  }

  @Test
  void aMissingFileIsNamedAndTheRestArrive() throws IOException {
    served.remove("/data/events/7.json");
    Run run = download("statsbomb");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("Not in the repository: events/7.json");
    assertThat(files()).hasSize(4);
  }

  @Test
  void aListCannotChooseWhereFilesGo() throws IOException {
    served.put("/data/matches.json", "[{\"id\": \"../elsewhere\"}]");

    assertThat(download("skillcorner").err()).contains("should be a number");
    assertThat(files()).containsExactly("matches.json");
  }

  @Test
  void aGitLfsPointerIsReplacedByItsFile() {
    String tracking = "matches/5/5_tracking_extrapolated.jsonl";
    served.put("/data/matches.json", "[{\"id\": 5}]");
    served.put(
        "/data/" + tracking, "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 6\n");
    served.put("/large/data/" + tracking, "frames");
    var repository = new Repository(URI.create(address), URI.create(address + "/large"), folder);

    OpenData.SKILLCORNER.download(repository, new OpenData.Selection(0, 0, 1), (done, total) -> {});
    assertThat(folder.resolve(tracking)).hasContent("frames");
  }
}
