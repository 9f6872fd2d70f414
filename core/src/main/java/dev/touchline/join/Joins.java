package dev.touchline.join;

import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * All feeds, seen as matches. Each feed is in exactly one match, and the order in which feeds
 * arrived makes no difference.
 */
public record Joins(List<JoinedMatch> matches, Identities identities) {
  private static final Comparator<Link> SUREST_FIRST =
      Comparator.comparing(Link::basis)
          .thenComparingInt(link -> -link.touchesByNearest())
          .thenComparing(Link::tracking)
          .thenComparing(Link::events);

  /** Takes each feed's sheet, which has either tracking or events, and the links found. */
  public static Joins of(List<MatchSheet> feeds, List<Link> links, IdMapping mapping) {
    Map<MatchId, MatchSheet> tracking = new TreeMap<>();
    Map<MatchId, MatchSheet> events = new TreeMap<>();
    feeds.forEach(feed -> (feed.hasTracking() ? tracking : events).put(feed.id(), feed));
    List<Pair> pairs = new ArrayList<>();
    List<Link> further = new ArrayList<>();
    for (Link link : links.stream().sorted(SUREST_FIRST).toList()) {
      if (tracking.containsKey(link.tracking()) && events.containsKey(link.events())) {
        pairs.add(new Pair(tracking.remove(link.tracking()), events.remove(link.events()), link));
      } else {
        further.add(link);
      }
    }
    Identities identities = new Identities(feeds, pairs, mapping);
    List<JoinedMatch> matches = new ArrayList<>();
    for (Pair pair : pairs) {
      JoinedMatch match = new JoinedMatch(pair, identities);
      for (Link link : further) {
        if (link.tracking().equals(pair.link().tracking())) {
          Optional.ofNullable(events.remove(link.events())).ifPresent(match::setAside);
        } else if (link.events().equals(pair.link().events())) {
          Optional.ofNullable(tracking.remove(link.tracking())).ifPresent(match::setAside);
        }
      }
      matches.add(match);
    }
    tracking.values().forEach(feed -> matches.add(withHints(feed, events.values(), identities)));
    events.values().forEach(feed -> matches.add(new JoinedMatch(feed, identities)));
    matches.sort(Comparator.comparing(JoinedMatch::sheet, MatchSheet.BY_KICK_OFF));
    return new Joins(List.copyOf(matches), identities);
  }

  private static JoinedMatch withHints(
      MatchSheet tracking, Collection<MatchSheet> loneEvents, Identities identities) {
    JoinedMatch match = new JoinedMatch(tracking, identities);
    loneEvents.stream()
        .filter(events -> Candidates.looksTheSame(tracking, events))
        .forEach(events -> match.note(JoinNotes.notJoined(events)));
    return match;
  }
}
