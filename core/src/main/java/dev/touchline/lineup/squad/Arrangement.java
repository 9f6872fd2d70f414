package dev.touchline.lineup.squad;

import dev.touchline.formation.name.Formation;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.search.Fit;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import java.util.Comparator;
import java.util.List;

/**
 * An eleven in a formation, and its value there.
 *
 * @param players in the order of the formation's slots
 * @param makeshift as in {@link Fit}
 */
public record Arrangement(FormationUse use, List<Candidate> players, double value, int makeshift) {
  public static final Comparator<Arrangement> BEST_FIRST =
      Comparator.comparingInt(Arrangement::makeshift).thenComparingDouble(side -> -side.value);

  public Arrangement {
    players = List.copyOf(players);
  }

  public Formation formation() {
    return use.formation();
  }

  public Position position(int slot) {
    return formation().slots().get(slot).position();
  }

  public List<PlayerId> ids() {
    return players.stream().map(Candidate::id).toList();
  }

  /** Less makeshift, or as much and more valuable by more than rounding. */
  public boolean isBetterThan(Arrangement other) {
    return makeshift == other.makeshift ? value > other.value + 1e-9 : makeshift < other.makeshift;
  }

  public List<Teammate> playersNotIn(Arrangement other) {
    List<PlayerId> theirs = other.ids();
    return players.stream()
        .filter(one -> !theirs.contains(one.id()))
        .map(Candidate::player)
        .toList();
  }

  public boolean hasPlayersOf(Arrangement other) {
    return playersNotIn(other).isEmpty();
  }

  public Arrangement valuedAt(double newValue) {
    return new Arrangement(use, players, newValue, makeshift);
  }
}
