package dev.touchline.teamwork;

import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.value.MatchValues;
import dev.touchline.value.MatchValues.PairCredit;
import dev.touchline.value.MatchValues.TeamValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The threat that teammates' passes to each other added in some matches of one team. */
public final class PairGoals {
  private static final Sums NOTHING = new Sums(0, 0);

  private final Map<Set<PlayerId>, Sums> pairs = new HashMap<>();

  /** The passes' total, and that of their squares, which is large if a few made it all. */
  public record Sums(double goals, double squares) {}

  PairGoals(List<TeamValues> matches) {
    for (TeamValues match : matches) {
      for (PairCredit pair : match.pairs()) {
        pairs.merge(
            Set.of(match.player(pair.first()), match.player(pair.second())),
            new Sums(pair.created(), pair.createdSquares()),
            (one, other) -> new Sums(one.goals + other.goals, one.squares + other.squares));
      }
    }
  }

  /** Of those of a team's matches that have events. */
  public static PairGoals of(List<TeamMatch> matches, Function<MatchId, MatchValues> valuesOf) {
    return new PairGoals(
        matches.stream()
            .filter(match -> match.sheet().hasEvents())
            .map(match -> valuesOf.apply(match.sheet().id()).team(match.side()))
            .toList());
  }

  /** For two different players, in either order. */
  public Sums of(PlayerId one, PlayerId other) {
    return pairs.getOrDefault(Set.of(one, other), NOTHING);
  }
}
