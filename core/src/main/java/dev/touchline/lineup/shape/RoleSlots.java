package dev.touchline.lineup.shape;

import dev.touchline.formation.role.Filling;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.lineup.search.Fit;
import dev.touchline.lineup.search.Slot;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who can play in each role of a measured shape, going by the roles that they really filled. */
final class RoleSlots {
  /** A player is a regular in a role if it took this share of their time in the shape. */
  private static final double REGULAR_SHARE = 0.2;

  private final PooledShape shape;
  private final List<PooledShape> allShapes;

  RoleSlots(PooledShape shape, List<PooledShape> allShapes) {
    this.shape = shape;
    this.allShapes = allShapes;
  }

  /**
   * Open to its regulars and to whoever filled it most. The regulars of its line in any of the
   * team's shapes may stand in.
   */
  Slot slot(int role) {
    Line line = shape.roles().get(role).line();
    Map<PlayerId, Fit> fits = new HashMap<>();
    regulars(shape, role).forEach((player, share) -> fits.put(player, Fit.plain(share)));
    fits.putIfAbsent(shape.players().get(role), Fit.plain(REGULAR_SHARE));
    for (PooledShape other : allShapes) {
      for (int near = 0; near < other.roles().size(); near++) {
        if (other.roles().get(near).line() == line) {
          regulars(other, near)
              .keySet()
              .forEach(player -> fits.putIfAbsent(player, new Fit(1, 0, 0)));
        }
      }
    }
    return new Slot(shape.roles().get(role).label(), fits);
  }

  double minutesIn(int role, PlayerId player) {
    return seconds(shape.fillings().stream().filter(each -> each.role() == role).toList(), player)
        / 60;
  }

  private static Map<PlayerId, Double> regulars(PooledShape shape, int role) {
    Map<PlayerId, Double> shares = new HashMap<>();
    for (Filling filling : shape.fillings()) {
      double share = filling.seconds() / seconds(shape.fillings(), filling.player());
      if (filling.role() == role && share >= REGULAR_SHARE) {
        shares.put(filling.player(), share);
      }
    }
    return shares;
  }

  private static double seconds(List<Filling> fillings, PlayerId player) {
    return fillings.stream()
        .filter(filling -> filling.player().equals(player))
        .mapToDouble(Filling::seconds)
        .sum();
  }
}
