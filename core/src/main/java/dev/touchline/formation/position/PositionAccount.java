package dev.touchline.formation.position;

import dev.touchline.history.Corrections;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Each player's minutes at each sided position over some matches, and what the user has said. */
public final class PositionAccount {
  private final Map<PlayerId, Map<Position, Double>> minutes = new HashMap<>();
  private final Corrections corrections;

  public PositionAccount(List<MatchPositions> matches, Corrections corrections) {
    this.corrections = corrections;
    for (MatchPositions match : matches) {
      for (PositionStint stint : match.stints()) {
        minutes
            .computeIfAbsent(stint.player(), player -> new EnumMap<>(Position.class))
            .merge(stint.position(), stint.minutes(), Double::sum);
      }
    }
  }

  /** Those with minutes, in order of id. */
  public List<PlayerId> players() {
    return minutes.keySet().stream().sorted().toList();
  }

  /** As played: a correction adds no minutes. */
  public Map<Position, Double> minutes(PlayerId player) {
    return Collections.unmodifiableMap(minutes.getOrDefault(player, Map.of()));
  }

  /** The positions that the user gave, then the others played, longest first. */
  public List<Position> ranked(PlayerId player) {
    return Stream.concat(
            corrections.positionsOf(player).stream().map(Position::sided),
            longestFirst(minutes(player)))
        .distinct()
        .toList();
  }

  /** The first of {@link #ranked}, or unknown. */
  public Position main(PlayerId player) {
    return ranked(player).stream().findFirst().orElse(Position.UNKNOWN);
  }

  /** Equal minutes go from the back. */
  static Stream<Position> longestFirst(Map<Position, Double> minutes) {
    return minutes.entrySet().stream()
        .sorted(Map.Entry.<Position, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey);
  }
}
