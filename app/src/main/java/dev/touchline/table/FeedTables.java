package dev.touchline.table;

import dev.touchline.analysis.MatchQuality;
import dev.touchline.join.Link;
import dev.touchline.match.PlayerId;
import java.util.List;
import java.util.function.Function;

/** Tables about how the vendors' feeds were read and joined. */
public final class FeedTables {
  private record Of<M, T>(M match, T item) {}

  private FeedTables() {}

  public static Table notes(List<MatchQuality> matches) {
    return Table.of(rows(matches, MatchQuality::notes))
        .column("match_id", row -> row.match.sheet().id())
        .column("vendor", row -> row.match.sheet().id().vendor())
        .column("kind", row -> row.item.kind())
        .column("topic", row -> row.item.topic())
        .column("detail", row -> row.item.detail())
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
    return Table.of(rows(links, Link::clocks))
        .column("match_id", row -> row.match.tracking())
        .column("events_match_id", row -> row.match.events())
        .column("joined_by", row -> row.match.basis())
        .column("period", row -> row.item.period())
        .number("offset_s", 2, row -> row.item.measured() ? row.item.offset() : Double.NaN)
        .column("players", row -> row.match.players().size())
        .column("touches", row -> row.match.touches())
        .number("by_nearest", 3, row -> row.match.agreement())
        .column("vendor", row -> row.match.tracking().vendor())
        .column("events_vendor", row -> row.match.events().vendor())
        .build();
  }

  public static Table players(List<Link> links, Function<PlayerId, String> names) {
    return Table.of(rows(links, Link::players))
        .column("match_id", row -> row.match.tracking())
        .column("tracking_id", row -> row.item.tracking())
        .column("events_id", row -> row.item.events())
        .column("name", row -> names.apply(row.item.tracking()))
        .column("linked_by", row -> row.item.basis())
        .column("vendor", row -> row.item.tracking().vendor())
        .column("events_vendor", row -> row.item.events().vendor())
        .build();
  }

  private static <M, T> List<Of<M, T>> rows(List<M> matches, Function<M, List<T>> items) {
    return matches.stream()
        .flatMap(match -> items.apply(match).stream().map(item -> new Of<>(match, item)))
        .toList();
  }
}
