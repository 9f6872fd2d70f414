package dev.touchline.formation.window;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.Locale;

/**
 * One team's shape in one window of possessions.
 *
 * @param number counts this team's windows in this phase, from one
 * @param possessions the pieces of play in the window, in order
 * @param players in the order of the shape's spots
 * @param centre the team's mean place on the pitch, attacking +x
 * @param coverage the share of positions that a camera saw
 * @param afterDismissal whether either side had had a player sent off
 */
public record Observation(
    MatchId match,
    TeamId team,
    Side side,
    Phase phase,
    int number,
    List<Interval> possessions,
    List<PlayerId> players,
    Shape shape,
    Point centre,
    double coverage,
    boolean afterDismissal) {
  public Observation {
    possessions = List.copyOf(possessions);
    players = List.copyOf(players);
  }

  /** Such as {@code 1886347-home-out-3}. */
  public String id() {
    return match + "-" + side.name().toLowerCase(Locale.ROOT) + "-" + phase + "-" + number;
  }

  /** From the first possession's start to the last one's end: far more than two minutes. */
  public Interval interval() {
    Interval first = possessions.get(0);
    return new Interval(
        first.period(), first.start(), possessions.get(possessions.size() - 1).end());
  }
}
