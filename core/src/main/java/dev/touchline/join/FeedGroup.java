package dev.touchline.join;

import static java.util.Objects.requireNonNull;

import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The feeds of one match, and the findings that hold them together. */
final class FeedGroup {
  /** The share of the fullest feed's minutes that another must cover to be as good. */
  private static final double AS_LONG = 0.9;

  private static final Comparator<Link> SUREST_FIRST =
      Comparator.comparing(Link::basis)
          .thenComparingInt(link -> -link.touchesByNearest())
          .thenComparing(Link::tracking)
          .thenComparing(Link::events);

  private record Key(MatchId id, boolean tracking) {}

  /** Two feeds' sheets and what links them. */
  record LinkedFeeds(MatchSheet tracking, MatchSheet events, Link link) {}

  final List<MatchSheet> feeds = new ArrayList<>();
  final List<Link> links = new ArrayList<>();
  final List<Duplicate> duplicates = new ArrayList<>();

  /** Takes the feeds in order of kick-off. Each is in exactly one group. */
  static List<FeedGroup> of(List<MatchSheet> feeds, List<Link> links, List<Duplicate> duplicates) {
    Map<Key, FeedGroup> groups = new LinkedHashMap<>();
    for (MatchSheet feed : feeds) {
      groups.computeIfAbsent(keyOf(feed), key -> new FeedGroup()).feeds.add(feed);
    }
    for (Duplicate found : duplicates) {
      FeedGroup group = requireNonNull(groups.get(new Key(found.first().feed(), found.tracking())));
      group.absorb(new Key(found.second().feed(), found.tracking()), groups).duplicates.add(found);
    }
    for (Link link : links.stream().sorted(SUREST_FIRST).toList()) {
      Key events = new Key(link.events(), false);
      FeedGroup group = requireNonNull(groups.get(new Key(link.tracking(), true)));
      FeedGroup other = requireNonNull(groups.get(events));
      // A weaker link never makes one match of two that each have both feeds.
      if (group == other || group.links.isEmpty() || other.links.isEmpty()) {
        group.absorb(events, groups).links.add(link);
      }
    }
    return groups.values().stream().distinct().toList();
  }

  private FeedGroup absorb(Key member, Map<Key, FeedGroup> groups) {
    FeedGroup other = requireNonNull(groups.get(member));
    if (other != this) {
      feeds.addAll(other.feeds);
      links.addAll(other.links);
      duplicates.addAll(other.duplicates);
      other.feeds.forEach(feed -> groups.put(keyOf(feed), this));
    }
    return this;
  }

  private static Key keyOf(MatchSheet feed) {
    return new Key(feed.id(), feed.hasTracking());
  }

  MatchSheet feed(MatchId id, boolean tracking) {
    Key key = new Key(id, tracking);
    return feeds.stream().filter(feed -> keyOf(feed).equals(key)).findFirst().orElseThrow();
  }

  LinkedFeeds feedsOf(Link link) {
    return new LinkedFeeds(feed(link.tracking(), true), feed(link.events(), false), link);
  }

  /** The tracking and events to use: the user's choice, then the surest link, then the fullest. */
  Optional<LinkedFeeds> bestPair(FeedChoices choices) {
    if (links.isEmpty()) {
      return Optional.empty();
    }
    return links.stream()
        .sorted(SUREST_FIRST)
        .map(this::feedsOf)
        .min(
            Comparator.comparingInt(
                    (LinkedFeeds pair) ->
                        choices.rank(pair.link().tracking()) + choices.rank(pair.link().events()))
                .thenComparing(pair -> isCutShort(pair.tracking()) || isCutShort(pair.events()))
                .thenComparing(pair -> pair.link().basis())
                .thenComparingInt(pair -> -records(pair.tracking()) - records(pair.events())));
  }

  /**
   * Of feeds of one kind: the user's choice, or of those that cover the match the richest, dated if
   * any is.
   */
  MatchSheet bestFeed(FeedChoices choices) {
    if (feeds.size() == 1) {
      return feeds.get(0);
    }
    return Collections.min(
        feeds,
        Comparator.comparingInt((MatchSheet feed) -> choices.rank(feed.id()))
            .thenComparing(this::isCutShort)
            .thenComparing(feed -> feed.kickOff() == null)
            .thenComparingInt(feed -> -records(feed))
            .thenComparing(MatchSheet.BY_KICK_OFF));
  }

  /** Whether two feeds name home and away the other way round; empty if they were not compared. */
  Optional<Boolean> areSwapped(MatchSheet one, MatchSheet other) {
    Set<Key> pair = Set.of(keyOf(one), keyOf(other));
    Stream<Boolean> byDuplicates =
        duplicates.stream()
            .filter(found -> pair.contains(new Key(found.first().feed(), found.tracking())))
            .filter(found -> pair.contains(new Key(found.second().feed(), found.tracking())))
            .map(Duplicate::swapped);
    Stream<Boolean> byLinks =
        links.stream()
            .filter(link -> pair.contains(new Key(link.tracking(), true)))
            .filter(link -> pair.contains(new Key(link.events(), false)))
            .map(Link::swapped);
    return Stream.concat(byDuplicates, byLinks).findFirst();
  }

  private boolean isCutShort(MatchSheet feed) {
    int longest = extents(feed.hasTracking()).mapToInt(Duplicate.Extent::minutes).max().orElse(0);
    return extentOf(feed).filter(extent -> extent.minutes() < AS_LONG * longest).isPresent();
  }

  private int records(MatchSheet feed) {
    return extentOf(feed).map(Duplicate.Extent::records).orElse(0);
  }

  private Optional<Duplicate.Extent> extentOf(MatchSheet feed) {
    return extents(feed.hasTracking()).filter(one -> one.feed().equals(feed.id())).findFirst();
  }

  private Stream<Duplicate.Extent> extents(boolean tracking) {
    return duplicates.stream()
        .filter(found -> found.tracking() == tracking)
        .flatMap(found -> Stream.of(found.first(), found.second()));
  }
}
