package dev.touchline.forecast;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchId;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The latest ratings of each group of competitions, fitted again only when it has new matches. */
final class RatingCache {
  private final Map<Key, Page> pages = new HashMap<>();

  private final Map<MatchId, Circumstances> circumstances = new HashMap<>();
  private final boolean levelled;

  private record Key(Set<Competition> competitions, Statistic measure) {}

  private record Page(int matches, Ratings ratings) {}

  /** Levelled ratings discount what red cards and the score did to each match's figures. */
  RatingCache(boolean levelled) {
    this.levelled = levelled;
  }

  Ratings of(Statistic measure, Fixture fixture, History known) {
    Set<Competition> competitions = fixture.competitions(known);
    Key key = new Key(competitions, measure);
    int matches = competitions.stream().mapToInt(competition -> known.of(competition).size()).sum();
    Page page = pages.get(key);
    if (page == null || page.matches != matches) {
      page =
          new Page(
              matches,
              new Ratings(
                  measure,
                  match -> figure(measure, match),
                  fixture.relevant(known),
                  page == null ? null : page.ratings));
      pages.put(key, page);
    }
    return page.ratings;
  }

  private double figure(Statistic measure, TeamMatch match) {
    return levelled
        ? circumstances
            .computeIfAbsent(match.sheet().id(), id -> Circumstances.of(match.sheet()))
            .levelled(measure, match)
        : measure.of(match);
  }
}
