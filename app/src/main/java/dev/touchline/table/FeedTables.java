package dev.touchline.table;

import dev.touchline.analysis.MatchQuality;
import dev.touchline.join.Link;
import dev.touchline.match.PlayerId;
import java.util.List;
import java.util.function.Function;

/** Tables about how the vendors' feeds were read and joined. */
public final class FeedTables {

  private FeedTables() {}

  public static Table notes(List<MatchQuality> matches) {
    return Table.of(Part.all(matches, MatchQuality::notes))
        .column("match_id", row -> row.whole().sheet().id())
        .column("vendor", row -> row.whole().sheet().id().vendor())
        .column("kind", row -> row.item().kind())
        .column("topic", row -> row.item().topic())
        .column("detail", row -> row.item().detail())
        .build();
  }

  public static Table summary(List<MatchQuality> matches) {
    return Table.of(matches)
        .column("match_id", match -> match.sheet().id())
        .column("match", match -> match.sheet().title())
        .column("has_tracking", match -> match.sheet().hasTracking())
        .column("has_events", match -> match.sheet().hasEvents())
        .number("minutes", 1, MatchQuality::minutes)
        .column(
            "goals_agree",
            match -> match.sheet().score() == null ? null : match.sheet().goalsAgreeWithScore())
        .column("warnings", match -> match.warningsOnly().notes().size())
        .column("vendor", match -> match.sheet().id().vendor())
        .build();
  }

  public static Table clocks(List<Link> links) {
    return Table.of(Part.all(links, Link::clocks))
        .column("match_id", row -> row.whole().tracking())
        .column("events_match_id", row -> row.whole().events())
        .column("joined_by", row -> row.whole().basis())
        .column("period", row -> row.item().period())
        .number("offset_s", 2, row -> row.item().measured() ? row.item().offset() : Double.NaN)
        .column("players", row -> row.whole().players().size())
        .column("touches", row -> row.whole().touches())
        .number("by_nearest", 3, row -> row.whole().agreement())
        .column("vendor", row -> row.whole().tracking().vendor())
        .column("events_vendor", row -> row.whole().events().vendor())
        .build();
  }

  public static Table players(List<Link> links, Function<PlayerId, String> names) {
    return Table.of(Part.all(links, Link::players))
        .column("match_id", row -> row.whole().tracking())
        .column("tracking_id", row -> row.item().tracking())
        .column("events_id", row -> row.item().events())
        .column("name", row -> names.apply(row.item().tracking()))
        .column("linked_by", row -> row.item().basis())
        .column("vendor", row -> row.item().tracking().vendor())
        .column("events_vendor", row -> row.item().events().vendor())
        .build();
  }
}
