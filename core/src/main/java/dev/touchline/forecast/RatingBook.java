package dev.touchline.forecast;

import dev.touchline.teamwork.Competition;
import dev.touchline.teamwork.History;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The latest ratings of each group of competitions, fitted again only when it has new matches. */
final class RatingBook {
  private final Map<Key, Page> pages = new HashMap<>();

  private record Key(Set<Competition> competitions, Measure measure) {}

  private record Page(int matches, Ratings ratings) {}

  Ratings of(Measure measure, Fixture fixture, History known) {
    Set<Competition> competitions = fixture.competitions(known);
    Key key = new Key(competitions, measure);
    int matches = competitions.stream().mapToInt(competition -> known.of(competition).size()).sum();
    Page page = pages.get(key);
    if (page == null || page.matches != matches) {
      page =
          new Page(
              matches,
              new Ratings(measure, fixture.relevant(known), page == null ? null : page.ratings));
      pages.put(key, page);
    }
    return page.ratings;
  }
}
