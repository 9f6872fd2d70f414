package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A team's line in a table. Only finished matches with a score count, and a shoot-out is a draw.
 */
public record Standing(TeamId team, int won, int drawn, int lost, int scored, int conceded) {
  private static final Comparator<Standing> BEST_FIRST =
      Comparator.comparingInt(Standing::points)
          .thenComparingInt(Standing::goalDifference)
          .thenComparingInt(Standing::scored)
          .reversed();

  public static Standing of(TeamId team, List<MatchSheet> matches) {
    Standing total = new Standing(team, 0, 0, 0, 0, 0);
    for (MatchSheet match : matches) {
      Side side = match.sideOf(team).orElse(null);
      Score score = match.score();
      if (side != null && score != null && match.details().finished()) {
        total = total.after(score, side);
      }
    }
    return total;
  }

  /**
   * Every team of some matches: by points, goal difference, goals, and then the matches between
   * those level. Each counts its own share of them in a scope, such as its last five at home.
   */
  public static List<Standing> table(List<MatchSheet> matches, Scope scope) {
    List<Standing> lines =
        teamsIn(matches).stream().map(team -> of(team, scope.playedBy(team, matches))).toList();
    return lines.stream()
        .sorted(
            BEST_FIRST
                .thenComparing(line -> line.amongEquals(lines, matches), BEST_FIRST)
                .thenComparing(Standing::team))
        .toList();
  }

  /** In order of their first match. */
  public static List<TeamId> teamsIn(List<MatchSheet> matches) {
    return matches.stream()
        .flatMap(match -> Stream.of(match.home().id(), match.away().id()))
        .distinct()
        .toList();
  }

  public int played() {
    return won + drawn + lost;
  }

  public int points() {
    return 3 * won + drawn;
  }

  public int goalDifference() {
    return scored - conceded;
  }

  private Standing amongEquals(List<Standing> lines, List<MatchSheet> matches) {
    List<TeamId> level =
        lines.stream()
            .filter(other -> BEST_FIRST.compare(this, other) == 0)
            .map(Standing::team)
            .toList();
    return of(
        team,
        matches.stream()
            .filter(match -> level.contains(match.home().id()) && level.contains(match.away().id()))
            .toList());
  }

  private Standing after(Score score, Side side) {
    int lead = score.leadOf(side);
    return new Standing(
        team,
        won + (lead > 0 ? 1 : 0),
        drawn + (lead == 0 ? 1 : 0),
        lost + (lead < 0 ? 1 : 0),
        scored + score.of(side),
        conceded + score.of(side.opponent()));
  }
}
