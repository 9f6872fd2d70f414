package dev.touchline.join;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlainName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * One name for each competition and season that vendors name differently. Two are one if they share
 * a match, or if their names are alike and the same players turn out for the same teams in both.
 */
final class SeasonNames {
  private record Name(String vendor, String competition, String season) {
    static Name of(MatchSheet feed) {
      return new Name(feed.id().vendor(), feed.competition(), feed.details().season());
    }
  }

  private final Map<Name, List<MatchSheet>> feeds = new LinkedHashMap<>();
  private final Map<Name, Set<Name>> synonyms = new HashMap<>();
  private final Map<Name, Name> standing = new HashMap<>();
  private final Map<List<String>, String> competitions = new HashMap<>();

  SeasonNames(List<FeedGroup> groups, Comparator<String> vendors) {
    for (FeedGroup group : groups) {
      List<MatchSheet> named =
          group.feeds.stream().filter(feed -> !feed.competition().isEmpty()).toList();
      for (MatchSheet feed : named) {
        feeds.computeIfAbsent(Name.of(feed), name -> new ArrayList<>()).add(feed);
        unite(Name.of(named.get(0)), Name.of(feed));
      }
    }
    for (Name one : feeds.keySet()) {
      feeds.keySet().stream()
          .filter(other -> seemOne(one, other))
          .forEach(other -> unite(one, other));
    }
    Comparator<Name> preferred =
        Comparator.comparing(
                (Name name) -> !name.competition.contains(MatchSheet.SIMULATED_COMPETITION))
            .thenComparing(name -> name.season.isEmpty())
            .thenComparing(Name::vendor, vendors);
    for (Name name : feeds.keySet()) {
      Name first = Collections.min(synonymsOf(name), preferred);
      standing.put(name, first);
      if (!first.equals(name)) {
        competitions.put(List.of(name.vendor, name.competition), first.competition);
      }
    }
  }

  /** The sheet of a match under the names that stand for those of one of its feeds. */
  MatchSheet renamed(MatchSheet sheet, MatchSheet feed) {
    Name own = Name.of(feed);
    Name name = standing.getOrDefault(own, own);
    String competition =
        competitions.getOrDefault(List.of(name.vendor, name.competition), name.competition);
    if (name.equals(own) && competition.equals(own.competition)) {
      return sheet;
    }
    // A vendor that names no seasons may have several under one name.
    String season = own.season.isEmpty() ? sheet.details().season() : name.season;
    return sheet
        .withFixture(sheet.kickOff(), competition)
        .withDetails(sheet.details().withSeason(season));
  }

  /** Hands over each two vendors' feeds of one season. */
  void forEachShared(BiConsumer<List<MatchSheet>, List<MatchSheet>> action) {
    for (Name one : feeds.keySet()) {
      synonymsOf(one).stream()
          .filter(other -> one.vendor.compareTo(other.vendor) < 0)
          .forEach(other -> action.accept(feedsOf(one), feedsOf(other)));
    }
  }

  private boolean seemOne(Name one, Name other) {
    return one.vendor.compareTo(other.vendor) < 0
        && !one.season.isEmpty()
        && one.season.equals(other.season)
        && !synonymsOf(one).contains(other)
        && PlainName.alike(one.competition, other.competition)
        && !SeasonSquads.sameTeams(feedsOf(one), feedsOf(other), id -> id).isEmpty();
  }

  /** A vendor's own competitions and seasons stay apart. */
  private void unite(Name one, Name other) {
    Set<Name> both = new LinkedHashSet<>(synonymsOf(one));
    both.addAll(synonymsOf(other));
    if (both.stream().map(Name::vendor).distinct().count() == both.size()) {
      both.forEach(name -> synonyms.put(name, both));
    }
  }

  private Set<Name> synonymsOf(Name name) {
    return synonyms.getOrDefault(name, Set.of(name));
  }

  private List<MatchSheet> feedsOf(Name name) {
    return feeds.getOrDefault(name, List.of());
  }
}
