package dev.touchline.table;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tables about the matches themselves. */
public final class MatchTables {
  private MatchTables() {}

  public static Table matches(List<MatchSheet> matches) {
    return Table.of(matches)
        .column("match_id", MatchSheet::id)
        .column("date", match -> match.date().orElse(null))
        .column("home_team_id", match -> match.home().id())
        .column("away_team_id", match -> match.away().id())
        .column("home_goals", match -> goals(match, Side.HOME))
        .column("away_goals", match -> goals(match, Side.AWAY))
        .column("has_tracking", MatchSheet::hasTracking)
        .column("has_events", MatchSheet::hasEvents)
        .column("home_team", match -> match.home().name())
        .column("away_team", match -> match.away().name())
        .column("vendor", match -> match.id().vendor())
        .build();
  }

  private static @Nullable Integer goals(MatchSheet match, Side side) {
    Score score = match.score();
    return score == null ? null : score.of(side);
  }
}
