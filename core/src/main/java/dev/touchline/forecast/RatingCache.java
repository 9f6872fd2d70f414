package dev.touchline.forecast;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.goals.MatchFigures;
import dev.touchline.match.MatchId;
import dev.touchline.match.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The latest ratings of each competition, fitted again only when it has new matches. */
final class RatingCache {
  private final Map<Statistic, RatingPrior> priors;
  private final MatchFigures figures;
  private final boolean levelled;
  private final Map<Key, Fitted> fits = new HashMap<>();
  private final Map<SideOf, Circumstances> circumstances = new HashMap<>();

  private record Key(Competition competition, Statistic statistic) {}

  private record Fitted(int matches, Ratings ratings) {}

  private record SideOf(MatchId match, Side side) {}

  /** Levelled ratings discount what red cards and the score did to each match's figures. */
  RatingCache(Map<Statistic, RatingPrior> priors, MatchFigures figures, boolean levelled) {
    this.priors = priors;
    this.figures = figures;
    this.levelled = levelled;
  }

  Ratings of(Statistic statistic, Fixture fixture, History known) {
    List<PlayedMatch> matches = fixture.relevant(known);
    Key key = new Key(fixture.competition(), statistic);
    Fitted fitted = fits.get(key);
    if (fitted == null || fitted.matches != matches.size()) {
      RatingPrior prior = requireNonNull(priors.get(statistic));
      Ratings earlier = fitted == null ? null : fitted.ratings;
      fitted =
          new Fitted(
              matches.size(),
              new Ratings(
                  statistic, prior, match -> figure(statistic, prior, match), matches, earlier));
      fits.put(key, fitted);
    }
    return fitted.ratings;
  }

  private double figure(Statistic statistic, RatingPrior prior, TeamMatch match) {
    double figure = statistic.of(match, figures);
    return levelled
        ? circumstances
            .computeIfAbsent(
                new SideOf(match.sheet().id(), match.side()), key -> Circumstances.of(match))
            .levelled(figure, prior)
        : figure;
  }
}
