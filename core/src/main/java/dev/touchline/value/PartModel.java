package dev.touchline.value;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How one part of the credit varies, per 90 minutes.
 *
 * @param whileAhead how much more a side gets while it leads, and less while it trails
 * @param opponents the spread of what sides allow
 * @param teams the spread of what sides get
 */
public record PartModel(
    double whileAhead, Spread opponents, Spread teams, SortedMap<PositionGroup, Share> positions) {
  /**
   * One position's part in its team's rate.
   *
   * @param ofTeam how much of the team's excess usually falls to one such player
   * @param players the spread of players about that
   */
  public record Share(double ofTeam, Spread players) {}

  public PartModel {
    positions = Collections.unmodifiableSortedMap(new TreeMap<>(positions));
    if (!positions.keySet().containsAll(PositionGroup.ALL)) {
      throw new IllegalArgumentException("a part needs every one of " + PositionGroup.ALL);
    }
  }

  Share at(PositionGroup group) {
    return requireNonNull(positions.get(group));
  }

  /** By the groups' indexes. */
  double[] shares() {
    return positions.values().stream().mapToDouble(Share::ofTeam).toArray();
  }
}
