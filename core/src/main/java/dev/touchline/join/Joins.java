package dev.touchline.join;

import dev.touchline.join.FeedGroup.LinkedFeeds;
import dev.touchline.match.MatchSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All feeds, seen as matches. Each feed is in exactly one match, and the order in which feeds
 * arrived makes no difference.
 */
public record Joins(List<JoinedMatch> matches, Identities identities) {

  /** Takes each feed's sheet, which has either tracking or events, and what was found of them. */
  public static Joins of(
      List<MatchSheet> feeds,
      List<Link> links,
      List<Duplicate> duplicates,
      IdMapping mapping,
      FeedChoices choices) {
    List<FeedGroup> groups = FeedGroup.of(MissingNames.filledIn(feeds), links, duplicates);
    Comparator<String> vendors = mostUsedFirst(groups, choices);
    SeasonNames seasons = new SeasonNames(groups, vendors);
    Identities identities = new Identities(groups, seasons, mapping, vendors);
    KickOffIndex loneEvents =
        new KickOffIndex(
            groups.stream()
                .filter(group -> group.links.isEmpty())
                .flatMap(group -> group.feeds.stream())
                .filter(MatchSheet::hasEvents)
                .toList());
    List<JoinedMatch> matches = new ArrayList<>();
    for (FeedGroup group : groups) {
      JoinedMatch match = new JoinedMatch(group, choices, identities, seasons);
      if (!match.sheet().hasEvents()) {
        loneEvents
            .near(match.sheet())
            .filter(events -> Candidates.looksTheSame(match.sheet(), events))
            .forEach(events -> match.note(JoinNotes.notJoined(events)));
      }
      matches.add(match);
    }
    matches.sort(Comparator.comparing(JoinedMatch::sheet, MatchSheet.BY_KICK_OFF));
    return new Joins(List.copyOf(matches), identities);
  }

  /** Where vendors differ on an id or a name, that of the one behind the most matches stands. */
  private static Comparator<String> mostUsedFirst(List<FeedGroup> groups, FeedChoices choices) {
    Map<String, Integer> matches = new HashMap<>();
    for (FeedGroup group : groups) {
      MatchSheet used =
          group
              .bestPair(choices)
              .map(LinkedFeeds::tracking)
              .orElseGet(() -> group.bestFeed(choices));
      matches.merge(used.id().vendor(), 1, Integer::sum);
    }
    return Comparator.comparingInt((String vendor) -> -matches.getOrDefault(vendor, 0))
        .thenComparing(Comparator.naturalOrder());
  }
}
