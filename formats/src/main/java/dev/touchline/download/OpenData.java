package dev.touchline.download;

import dev.touchline.vendor.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The open data sets, with their owners' terms and the files that make up each match. */
public enum OpenData {
  STATSBOMB(
      "hudl/open-data",
      "StatsBomb open data: events. Credit StatsBomb beside anything that you publish. It may not be passed on or used commercially."),
  SKILLCORNER(
      "SkillCorner/opendata",
      "SkillCorner open data: broadcast tracking and events, about 100 MB a match. MIT licence; credit SkillCorner."),
  METRICA(
      "metrica-sports/sample-data",
      "Metrica Sports sample data: tracking and events of three anonymised matches. Credit Metrica Sports in public use.");

  private final String repository;
  private final String terms;

  /**
   * Which matches to get.
   *
   * @param competition StatsBomb's id, as is the season
   */
  public record Selection(int competition, int season, int mostMatches) {}

  OpenData(String repository, String terms) {
    this.repository = repository;
    this.terms = terms;
  }

  /** On GitHub, as "owner/name". */
  public String repository() {
    return repository;
  }

  public String terms() {
    return terms + " The full terms are at https://github.com/" + repository;
  }

  /**
   * Copies the matches' files, keeping any that an earlier run completed.
   *
   * @param progress takes the number of files done and the number in all
   * @return the files that the repository lists but does not have
   */
  public List<String> download(
      Repository from, Selection selection, BiConsumer<Integer, Integer> progress) {
    List<String> files =
        matches(from, selection).limit(selection.mostMatches).flatMap(List::stream).toList();
    List<String> missing = new ArrayList<>();
    for (int done = 0; done < files.size(); done++) {
      progress.accept(done, files.size());
      if (!from.copy(files.get(done))) {
        missing.add(files.get(done));
      }
    }
    progress.accept(files.size(), files.size());
    return missing;
  }

  private Stream<List<String>> matches(Repository from, Selection selection) {
    return switch (this) {
      case STATSBOMB ->
          ids(
                  from.index("matches/" + selection.competition + "/" + selection.season + ".json"),
                  "match_id")
              .map(id -> List.of("events/" + id + ".json", "lineups/" + id + ".json"));
      case SKILLCORNER ->
          ids(from.index("matches.json"), "id")
              .map(
                  id ->
                      named(
                          "matches/" + id + "/" + id,
                          "match.json",
                          "tracking_extrapolated.jsonl",
                          "phases_of_play.csv",
                          "dynamic_events.csv"));
      case METRICA ->
          Stream.of(
              metricaCsv("Sample_Game_1"),
              metricaCsv("Sample_Game_2"),
              named("Sample_Game_3/Sample_Game_3", "metadata.xml", "tracking.txt", "events.json"));
    };
  }

  /** Read as numbers, so that nothing in a list can decide where a file is written. */
  private static Stream<Integer> ids(Node list, String field) {
    return list.children().stream().map(match -> match.get(field).integer()).sorted();
  }

  private static List<String> metricaCsv(String game) {
    return named(
        game + "/" + game,
        "RawTrackingData_Home_Team.csv",
        "RawTrackingData_Away_Team.csv",
        "RawEventsData.csv");
  }

  private static List<String> named(String prefix, String... endings) {
    return Stream.of(endings).map(ending -> prefix + "_" + ending).toList();
  }
}
