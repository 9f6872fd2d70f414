package dev.touchline.finding;

import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Pitch;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Bare match sheets for tests. */
public final class BareSheet {
  private BareSheet() {}

  /** A match of two 45-minute halves, so many days into a season. */
  public static MatchSheet of(int number, int day, int home, int away, Incident... incidents) {
    return new MatchSheet(
        new MatchId("test", "" + number),
        Instant.EPOCH.plus(Duration.ofDays(day)),
        "League",
        new TeamSheet(team(home), "Team " + home, null, List.of()),
        new TeamSheet(team(away), "Team " + away, null, List.of()),
        null,
        Pitch.STANDARD,
        List.of(new Period(1, 2700), new Period(2, 2700)),
        List.of(incidents),
        false,
        true,
        MatchDetails.NONE);
  }

  public static TeamId team(int number) {
    return new TeamId("test", "" + number);
  }
}
