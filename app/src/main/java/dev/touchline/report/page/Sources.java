package dev.touchline.report.page;

import dev.touchline.match.MatchSheet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Whose data a page shows.
 *
 * @param simulated whether any of its matches is simulated
 */
public record Sources(String credit, boolean simulated) {
  private static final String SIMULATOR = "Touchline's simulator";
  private static final Map<String, String> OWNERS =
      Map.of(
          "statsbomb", "StatsBomb",
          "wyscout", "Wyscout",
          "skillcorner", "SkillCorner",
          "tracab", "TRACAB");

  public static Sources of(List<MatchSheet> matches) {
    String owners =
        matches.stream()
            .map(Sources::ownerOf)
            .distinct()
            .sorted()
            .collect(Collectors.joining(", "));
    return new Sources(
        owners.isEmpty() ? "" : "Data: " + owners + ".",
        matches.stream().anyMatch(MatchSheet::simulated));
  }

  private static String ownerOf(MatchSheet match) {
    String vendor = match.id().vendor();
    return match.simulated() ? SIMULATOR : OWNERS.getOrDefault(vendor, vendor);
  }
}
