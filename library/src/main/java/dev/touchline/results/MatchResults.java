package dev.touchline.results;

import dev.touchline.analysis.MatchQuality;
import dev.touchline.analysis.Study;
import dev.touchline.join.JoinedMatch;
import dev.touchline.join.Link;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is stored, how it was read, and how feeds were joined. */
public final class MatchResults {
  public static final Setting<Boolean> WARNINGS =
      Setting.flag("--warnings", "Only the doubts that bear on results.");

  public static final Result<MatchSheet> MATCHES =
      Result.of(
              "matches",
              "List the matches in the workspace.",
              Needs.NOTHING,
              (study, request) -> study.matches(),
              new Columns<MatchSheet>()
                  .matchId(MatchSheet::id)
                  .date("date", "of kick-off", match -> match.date().orElse(null))
                  .text("home_team_id", "", match -> match.home().id())
                  .text("away_team_id", "", match -> match.away().id())
                  .count(
                      "home_goals", "extra time included", match -> goals(match.score(), Side.HOME))
                  .count("away_goals", "", match -> goals(match.score(), Side.AWAY))
                  .flag("has_tracking", "", MatchSheet::hasTracking)
                  .flag("has_events", "", MatchSheet::hasEvents)
                  .text("home_team", "", match -> match.home().name())
                  .text("away_team", "", match -> match.away().name())
                  .vendor(MatchSheet::id)
                  .text("competition", "", MatchSheet::competition)
                  .text("season", "", match -> match.details().season())
                  .text("round", "match week or stage", match -> match.details().round())
                  .count(
                      "home_penalties",
                      "scored in the shoot-out",
                      match -> goals(match.details().shootOut(), Side.HOME))
                  .count(
                      "away_penalties", "", match -> goals(match.details().shootOut(), Side.AWAY))
                  .flag(
                      "finished",
                      "false if abandoned or cut short",
                      match -> match.details().finished()))
          .inEverySeason();

  public static final Result<ItemOf<MatchQuality, Note>> QUALITY =
      Result.of(
              "quality",
              "Show what was read, inferred and dropped, match by match.",
              Needs.NOTHING,
              (study, request) -> ItemOf.all(quality(study, request), MatchQuality::notes),
              new Columns<ItemOf<MatchQuality, Note>>()
                  .matchId(row -> row.whole().sheet().id())
                  .vendor(row -> row.whole().sheet().id())
                  .text("kind", "read, inferred, dropped or warning", row -> row.item().kind())
                  .text("topic", "", row -> row.item().topic())
                  .text("detail", "", row -> row.item().detail()))
          .with(WARNINGS)
          .inEverySeason();

  public static final Result<MatchQuality> QUALITY_SUMMARY =
      Result.of(
              "quality --summary",
              "One row for each match.",
              Needs.NOTHING,
              MatchResults::quality,
              new Columns<MatchQuality>()
                  .matchId(match -> match.sheet().id())
                  .text("match", "", match -> match.sheet().title())
                  .flag("has_tracking", "", match -> match.sheet().hasTracking())
                  .flag("has_events", "", match -> match.sheet().hasEvents())
                  .number("minutes", 1, "added time included", MatchQuality::minutes)
                  .flag(
                      "goals_agree",
                      "the timed goals add up to the score",
                      match ->
                          match.sheet().score() == null
                              ? null
                              : match.sheet().goalsAgreeWithScore())
                  .count("warnings", "", match -> match.warningsOnly().notes().size())
                  .vendor(match -> match.sheet().id()))
          .with(WARNINGS)
          .inEverySeason();

  public static final Result<?> JOIN =
      Result.of(
              "join",
              "How the clocks of tracking and events were joined.",
              Needs.NOTHING,
              (study, request) -> ItemOf.all(links(study), Link::clocks),
              new Columns<ItemOf<Link, Link.Clock>>()
                  .matchId(row -> row.whole().tracking())
                  .text("events_match_id", "", row -> row.whole().events())
                  .text("joined_by", "", row -> row.whole().basis())
                  .count("period", "", row -> row.item().period())
                  .number(
                      "offset_s",
                      2,
                      "between the two clocks",
                      row -> row.item().measured() ? row.item().offset() : Double.NaN)
                  .count("players", "linked", row -> row.whole().players().size())
                  .count("touches", "checked against the frames", row -> row.whole().touches())
                  .number(
                      "by_nearest",
                      3,
                      "their share made by the player nearest the ball",
                      row -> row.whole().agreement())
                  .vendor(row -> row.whole().tracking())
                  .text("events_vendor", "", row -> row.whole().events().vendor()))
          .inEverySeason();

  public static final Result<?> JOIN_PLAYERS =
      Result.of(
              "join --players",
              "The players linked.",
              Needs.NOTHING,
              (study, request) -> ItemOf.all(links(study), Link::players),
              new Columns<ItemOf<Link, Link.PlayerLink>>()
                  .matchId(row -> row.whole().tracking())
                  .text("tracking_id", "", row -> row.item().tracking())
                  .text("events_id", "", row -> row.item().events())
                  .named(
                      "name",
                      "",
                      (row, names) -> names.get().of(names.get().inUse(row.item().tracking())))
                  .text("linked_by", "", row -> row.item().basis())
                  .vendor(row -> row.item().tracking())
                  .text("events_vendor", "", row -> row.item().events().vendor()))
          .inEverySeason();

  public static final Result<?> JOIN_FEEDS =
      Result.of(
              "join --feeds",
              "Each match's stored feeds, and which are used.",
              Needs.NOTHING,
              (study, request) -> ItemOf.all(study.matches(), study.baseline()::feedsOf),
              new Columns<ItemOf<MatchSheet, JoinedMatch.FeedUse>>()
                  .matchId(row -> row.whole().id())
                  .vendor(row -> row.whole().id())
                  .text(
                      "feed",
                      "tracking or events",
                      row -> row.item().sheet().hasTracking() ? "tracking" : "events")
                  .text("feed_vendor", "", row -> row.item().sheet().id().vendor())
                  .text(
                      "feed_match_id",
                      "the feed's id in the stored tables",
                      row -> row.item().sheet().id())
                  .flag("used", "", row -> row.item().used()))
          .inEverySeason();

  static final List<Result<?>> ALL =
      List.of(MATCHES, QUALITY, QUALITY_SUMMARY, JOIN, JOIN_PLAYERS, JOIN_FEEDS);

  private MatchResults() {}

  private static @Nullable Integer goals(@Nullable Score score, Side side) {
    return score == null ? null : score.of(side);
  }

  private static List<MatchQuality> quality(Study study, Request request) {
    List<MatchQuality> matches = MatchQuality.of(study.baseline(), study.matches());
    return request.get(WARNINGS)
        ? matches.stream()
            .map(MatchQuality::warningsOnly)
            .filter(match -> !match.notes().isEmpty())
            .toList()
        : matches;
  }

  private static List<Link> links(Study study) {
    return study.matches().stream()
        .flatMap(match -> study.baseline().link(match).stream())
        .toList();
  }
}
