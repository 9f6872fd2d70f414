package dev.touchline.analysis;

import dev.touchline.formation.name.Namer;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Point;
import dev.touchline.match.RefusedException;
import dev.touchline.typed.TypedTable;
import dev.touchline.typed.TypedTable.Column;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names the shapes in a table of average positions: {@code shape,player,x,y}, attacking +x. */
public final class PositionFile {
  private static final String SHAPE = "shape|shape_id";
  private static final String PLAYER = "player|player_id";
  private static final int MOST_SHAPES = 100_000;

  /** Wide enough for any unit, and keeps squares finite. */
  private static final double FARTHEST = 1e9;

  /**
   * One shape of the file.
   *
   * @param players outfield, in the order of the naming's roles
   * @param keeper the deepest of eleven players, who was left out; null when there were fewer
   */
  public record Named(String shape, List<String> players, @Nullable String keeper, Naming naming) {}

  private PositionFile() {}

  public static List<Named> name(Path file, Phase phase) {
    Map<String, Map<String, Point>> shapes = read(file);
    if (shapes.isEmpty()) {
      throw new RefusedException(file + ": there are no positions below the header");
    }
    shapes.forEach(
        (shape, places) -> {
          // Otherwise the shape that the row was meant for would be named as a side a player short.
          if (places.size() == 1) {
            throw new RefusedException(
                file + ": shape '" + shape + "' has one player; is it mistyped, or a total?");
          }
        });
    return shapes.entrySet().stream()
        .map(shape -> name(shape.getKey(), shape.getValue(), phase))
        .toList();
  }

  private static Named name(String shape, Map<String, Point> places, Phase phase) {
    String keeper = null;
    if (places.size() > Shape.FULL_SIDE) {
      keeper =
          Collections.min(
                  places.entrySet(),
                  (one, other) -> Double.compare(one.getValue().x(), other.getValue().x()))
              .getKey();
      places.remove(keeper);
    }
    Naming naming = Namer.BUILT_IN.name(new ArrayList<>(places.values()), phase, 0);
    return new Named(shape, List.copyOf(places.keySet()), keeper, naming);
  }

  private static Map<String, Map<String, Point>> read(Path file) {
    Map<String, Map<String, Point>> shapes = new LinkedHashMap<>();
    try (TypedTable table = TypedTable.open(file, SHAPE, PLAYER, "x", "y")) {
      Column shape = table.column(SHAPE);
      Column player = table.column(PLAYER);
      Column x = table.column("x");
      Column y = table.column("y");
      while (table.next()) {
        Map<String, Point> places =
            shapes.computeIfAbsent(table.id(shape), unseen -> new LinkedHashMap<>());
        Point place = new Point(coordinate(table, x), coordinate(table, y));
        if (places.put(table.id(player), place) != null) {
          throw table.refusal(player, "is in shape " + table.id(shape) + " twice");
        }
        if (places.size() > Shape.FULL_SIDE + 1) {
          throw table.refusal(shape, "has more than eleven players; leave the substitutes out");
        }
        if (shapes.size() > MOST_SHAPES) {
          throw table.refusal("a file may hold at most " + MOST_SHAPES + " shapes");
        }
      }
    }
    return shapes;
  }

  private static double coordinate(TypedTable table, Column column) {
    double value = table.number(column);
    if (Math.abs(value) > FARTHEST) {
      throw table.refusal(column, "is off any pitch");
    }
    return value;
  }
}
