package dev.touchline.forecast;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A match to forecast. An eleven that is not known is empty, and is taken to be the team's usual.
 *
 * @param neutral whether neither side is at home
 */
public record Fixture(Competition competition, Entry home, Entry away, boolean neutral) {
  /** A team and who starts for it. */
  public record Entry(TeamId team, List<PlayerId> eleven) {}

  /** What was known of a match at its kick-off. */
  public static Fixture of(PlayedMatch match) {
    List<Entry> entries =
        match.sides().stream().map(side -> new Entry(side.team().id(), side.starters())).toList();
    return new Fixture(
        Competition.of(match.sheet()),
        entries.get(0),
        entries.get(1),
        Competition.onNeutralGround(match.sheet()));
  }

  Entry entry(Side side) {
    return side == Side.HOME ? home : away;
  }

  /** A half for the home side, minus a half for the visitors, and 0 on neutral ground. */
  double venue(Side side) {
    return neutral ? 0 : Ratings.venue(side);
  }

  /** The matches of this competition and of every other in which either team has played. */
  List<PlayedMatch> relevant(History known) {
    return competitions(known).stream().flatMap(played -> known.of(played).stream()).toList();
  }

  Set<Competition> competitions(History known) {
    Set<Competition> competitions = new LinkedHashSet<>(List.of(competition));
    for (Side side : Side.values()) {
      known
          .of(entry(side).team())
          .forEach(match -> competitions.add(Competition.of(match.sheet())));
    }
    return competitions;
  }
}
