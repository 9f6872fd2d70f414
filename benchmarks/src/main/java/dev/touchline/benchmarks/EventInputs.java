package dev.touchline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Seasons of events to time, cut or repeated from real ones. */
record EventInputs(Inputs inputs) {
  private static final Pattern YEAR = Pattern.compile("(?<=\"dateutc\": \")\\d{4}");

  /** England's season again and again, each time a year earlier and with other match ids. */
  Path repeated(Path england, int seasons) throws IOException, InterruptedException {
    return inputs.once(
        "england-" + seasons,
        folder -> {
          String matches = Files.readString(england.resolve("matches_England.json"));
          String events;
          try (InputStream in =
              new GZIPInputStream(
                  Files.newInputStream(england.resolve("events_England.json.gz")))) {
            events = new String(in.readAllBytes(), UTF_8);
          }
          for (int index = 0; index < seasons; index++) {
            int back = index;
            String prefix = back == 0 ? "" : "" + back;
            Path season = Files.createDirectory(folder.resolve("season-" + back));
            Files.copy(england.resolve("players.json"), season.resolve("players.json"));
            Files.copy(england.resolve("teams.json"), season.resolve("teams.json"));
            Files.writeString(
                season.resolve("matches_England.json"),
                YEAR.matcher(
                        matches
                            .replace("\"wyId\": ", "\"wyId\": " + prefix)
                            .replace("\"seasonId\": ", "\"seasonId\": " + prefix))
                    .replaceAll(year -> "" + (Integer.parseInt(year.group()) - back)));
            Files.writeString(
                season.resolve("events_England.json"),
                events.replace("\"matchId\": ", "\"matchId\": " + prefix));
          }
        });
  }

  /** One season of StatsBomb's open data without its last few matches, or those few alone. */
  Path statsBombSeason(Path data, int competition, int season, int few, boolean alone)
      throws IOException, InterruptedException {
    String list = "matches/%d/%d.json".formatted(competition, season);
    return Inputs.cached(
        inputs.once(
            "statsbomb-%d-%d-%d-%s".formatted(competition, season, few, alone),
            folder -> {
              List<JsonNode> fixtures =
                  JsonMapper.shared()
                      .readTree(data.resolve(list))
                      .valueStream()
                      .sorted(Comparator.comparing(match -> match.path("match_date").asString()))
                      .toList();
              List<String> files = new ArrayList<>(List.of(list));
              int cut = fixtures.size() - few;
              for (JsonNode match :
                  alone ? fixtures.subList(cut, fixtures.size()) : fixtures.subList(0, cut)) {
                files.add("events/" + match.path("match_id") + ".json");
                files.add("lineups/" + match.path("match_id") + ".json");
              }
              for (String file : files) {
                if (Files.exists(data.resolve(file))) {
                  Files.createDirectories(folder.resolve(file).resolveSibling("."));
                  Files.copy(data.resolve(file), folder.resolve(file));
                }
              }
            }));
  }
}
