package dev.touchline.report.page;

import static java.util.Map.entry;

import dev.touchline.analysis.Study;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Whose data a page shows.
 *
 * @param simulated whether any of its matches is simulated
 * @param season the one that all its matches belong to, if there is one
 */
public record Sources(String credit, boolean simulated, Optional<Season> season) {
  private static final String SIMULATOR = "Touchline's simulator";
  private static final Map<String, String> OWNERS =
      Map.ofEntries(
          entry("metrica", "Metrica Sports"),
          entry("opta", "Opta"),
          entry("pff", "PFF FC"),
          entry("secondspectrum", "Second Spectrum"),
          entry("signality", "Signality"),
          entry("skillcorner", "SkillCorner"),
          entry("sportec", "Sportec Solutions"),
          entry("statsbomb", "StatsBomb"),
          entry("statsperform", "Stats Perform"),
          entry("tracab", "TRACAB"),
          entry("wyscout", "Wyscout"));

  /** Open formats do not say who collected their data. */
  private static final String UNNAMED_OWNER = "your own files";

  public Sources(String credit, boolean simulated) {
    this(credit, simulated, Optional.empty());
  }

  /** A match joined from two feeds is credited to both. */
  public static Sources of(Study study, List<MatchSheet> matches) {
    return of(matches, study.baseline()::idsOf);
  }

  /** Takes a way to get the ids of a match's feeds, whose vendors own them. */
  public static Sources of(List<MatchSheet> matches, Function<MatchSheet, List<MatchId>> feeds) {
    String owners =
        matches.stream()
            .flatMap(match -> feeds.apply(match).stream().map(feed -> ownerOf(match, feed)))
            .distinct()
            .sorted()
            .collect(Collectors.joining(", "));
    List<Season> seasons = matches.stream().map(Season::of).distinct().toList();
    return new Sources(
        owners.isEmpty() ? "" : "Data: " + owners + ".",
        matches.stream().anyMatch(MatchSheet::simulated),
        seasons.size() == 1 ? Optional.of(seasons.get(0)) : Optional.empty());
  }

  private static String ownerOf(MatchSheet match, MatchId feed) {
    return match.simulated() ? SIMULATOR : OWNERS.getOrDefault(feed.vendor(), UNNAMED_OWNER);
  }
}
