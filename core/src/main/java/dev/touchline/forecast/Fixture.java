package dev.touchline.forecast;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.function.Function;

/**
 * A match to forecast. An eleven that is not known is empty, and is taken to be the team's usual.
 *
 * @param neutral whether neither side is at home
 */
public record Fixture(Competition competition, Entry home, Entry away, boolean neutral) {

  /**
   * A team and who starts for it.
   *
   * @param signings describe those of the eleven who come from other teams
   */
  public record Entry(TeamId team, List<PlayerId> eleven, List<Signing> signings) {
    public Entry(TeamId team, List<PlayerId> eleven) {
      this(team, eleven, List.of());
    }
  }

  /** A match that was played, with the elevens that are known or guessed of it. */
  public static Fixture of(PlayedMatch match, Function<TeamMatch, List<PlayerId>> elevens) {
    List<Entry> entries =
        match.sides().stream()
            .map(side -> new Entry(side.team().id(), elevens.apply(side)))
            .toList();
    return new Fixture(
        Competition.of(match.sheet()),
        entries.get(0),
        entries.get(1),
        Competition.onNeutralGround(match.sheet()));
  }

  Entry entry(Side side) {
    return side == Side.HOME ? home : away;
  }

  double venue(Side side) {
    return Ratings.venue(side, neutral);
  }

  /** The competition's matches. Ratings fade with time, so undated ones count only if all are. */
  List<PlayedMatch> relevant(History known) {
    return known.datedIfAny().of(competition);
  }
}
