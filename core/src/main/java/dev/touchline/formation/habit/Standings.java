package dev.touchline.formation.habit;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which opponents are stronger and which weaker, by points a match in all their other matches. */
public final class Standings {
  private static final int FEWEST_OTHER_MATCHES = 2;

  /** Closer than this in points a match, two teams count as equals. */
  private static final double CLEAR_GAP = 0.3;

  private final Map<TeamId, Integer> points = new HashMap<>();
  private final Map<TeamId, Integer> played = new HashMap<>();

  /** Takes every match that will be asked about, and any others. */
  public Standings(List<MatchSheet> matches) {
    for (MatchSheet match : matches) {
      for (Side side : Side.values()) {
        points.merge(match.team(side).id(), pointsIn(match, side), Integer::sum);
        played.merge(match.team(side).id(), match.score() == null ? 0 : 1, Integer::sum);
      }
    }
  }

  Optional<Situation.Kind> opponentOf(MatchSheet match, Side side) {
    double gap = form(match, side.opponent()) - form(match, side);
    if (gap >= CLEAR_GAP) {
      return Optional.of(Situation.Kind.STRONGER_OPPONENT);
    }
    return gap <= -CLEAR_GAP ? Optional.of(Situation.Kind.WEAKER_OPPONENT) : Optional.empty();
  }

  /** NaN with too few results. The match itself is left out, or every winner would look strong. */
  private double form(MatchSheet match, Side side) {
    TeamId team = match.team(side).id();
    int others = played.getOrDefault(team, 0) - (match.score() == null ? 0 : 1);
    double earned = points.getOrDefault(team, 0) - pointsIn(match, side);
    return others < FEWEST_OTHER_MATCHES ? Double.NaN : earned / others;
  }

  private static int pointsIn(MatchSheet match, Side side) {
    Score score = match.score();
    if (score == null || score.leadOf(side) < 0) {
      return 0;
    }
    return score.leadOf(side) > 0 ? 3 : 1;
  }
}
