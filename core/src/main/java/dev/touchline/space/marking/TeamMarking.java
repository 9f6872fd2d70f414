package dev.touchline.space.marking;

import dev.touchline.match.TeamId;
import java.util.List;

/**
 * A team's marking over some matches.
 *
 * @param markers the closest marker first
 * @param pairs who followed whom, by defender and opponent
 */
public record TeamMarking(TeamId team, List<Marker> markers, List<Mark> pairs) {
  /** Seconds of company below which a pair says nothing. */
  private static final double FEWEST_SECONDS = 30;

  public TeamMarking {
    markers = List.copyOf(markers);
    pairs = List.copyOf(pairs);
  }

  public static TeamMarking of(TeamId team, List<Mark> marks) {
    List<Mark> pairs = Mark.pooled(marks);
    return new TeamMarking(
        team,
        Marker.of(pairs),
        pairs.stream().filter(pair -> pair.following().seconds() >= FEWEST_SECONDS).toList());
  }
}
