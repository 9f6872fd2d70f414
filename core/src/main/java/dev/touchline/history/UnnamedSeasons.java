package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a match without a season that of its competition's matches around it. Release 0.1 stored no
 * seasons, and a club that upgrades in November must not find its autumn cut off from its winter.
 */
public final class UnnamedSeasons {
  /** Longer than nearly any winter break, and shorter than any close season. */
  private static final Duration LONGEST_PAUSE = Duration.ofDays(45);

  private UnnamedSeasons() {}

  /** Takes and returns matches in the order of their kick-offs. */
  public static List<MatchSheet> filledIn(List<MatchSheet> matches) {
    if (matches.stream().noneMatch(match -> match.details().season().isEmpty())) {
      return matches;
    }
    List<MatchSheet> filled = new ArrayList<>(matches);
    for (int pass = 0; pass < 2; pass++) {
      Map<Competition, MatchSheet> neighbours = new HashMap<>();
      filled.replaceAll(match -> following(neighbours, match));
      Collections.reverse(filled);
    }
    return List.copyOf(filled);
  }

  private static MatchSheet following(Map<Competition, MatchSheet> neighbours, MatchSheet match) {
    if (match.kickOff() == null || match.competition().isEmpty()) {
      return match;
    }
    MatchSheet neighbour = neighbours.get(Competition.of(match));
    MatchSheet result =
        neighbour != null && match.details().season().isEmpty() && areClose(neighbour, match)
            ? match.withDetails(match.details().withSeason(neighbour.details().season()))
            : match;
    neighbours.put(Competition.of(match), result);
    return result;
  }

  private static boolean areClose(MatchSheet one, MatchSheet other) {
    return Duration.between(one.kickOff(), other.kickOff()).abs().compareTo(LONGEST_PAUSE) <= 0;
  }
}
