package dev.touchline.history;

import dev.touchline.match.Incident;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bare team sheets for tests: team n has players n00 to n13, of whom the first eleven start. */
public final class Sheets {
  private Sheets() {}

  public static TeamId team(int number) {
    return new TeamId("test", "" + number);
  }

  public static PlayerId player(int number) {
    return new PlayerId("test", "" + number);
  }

  /** A team with its usual fourteen, but for those who are missing. */
  public static TeamSheet squad(int team, int... missing) {
    List<Player> squad = new ArrayList<>();
    for (int number = 100 * team; number < 100 * team + 14; number++) {
      if (Arrays.binarySearch(missing, number) < 0) {
        Position position = number % 100 == 0 ? Position.GOALKEEPER : Position.MIDFIELDER;
        squad.add(
            new Player(
                player(number), "No " + number, null, position, squad.size() < 11, List.of()));
      }
    }
    return new TeamSheet(team(team), "Team " + team, null, squad);
  }

  public static PlayedMatch match(
      @Nullable Instant kickOff,
      TeamSheet home,
      TeamSheet away,
      Score score,
      Incident... incidents) {
    MatchId id = new MatchId("test", home.id() + " " + away.id() + " " + kickOff);
    return new PlayedMatch(
        MatchSheet.listed(id, kickOff, "League", home, away, score, List.of(incidents)),
        MatchPlay.NONE);
  }

  public static PlayedMatch withExtraTime(PlayedMatch match) {
    MatchSheet was = match.sheet();
    return new PlayedMatch(
        new MatchSheet(
            was.id(),
            was.kickOff(),
            was.competition(),
            was.home(),
            was.away(),
            was.score(),
            was.pitch(),
            List.of(
                new Period(1, 2700), new Period(2, 2700), new Period(3, 900), new Period(4, 900)),
            was.incidents(),
            false,
            false,
            was.details()),
        MatchPlay.NONE);
  }

  public static Instant week(int number) {
    return Instant.parse("2020-08-01T15:00:00Z").plus(Duration.ofDays(7L * number));
  }
}
