package dev.touchline.table;

import dev.touchline.lineup.shape.ShapeEleven;
import dev.touchline.lineup.shape.ShapeEleven.Link;
import dev.touchline.lineup.shape.ShapeEleven.Seat;

/** Tables of the best eleven for a measured shape. */
public final class ShapeElevenTables {
  private ShapeElevenTables() {}

  public static Table seats(ShapeEleven eleven) {
    return Table.of(eleven.seats())
        .column("player_id", seat -> seat.pick().player().id())
        .column("name", seat -> seat.pick().player().name())
        .column("position", seat -> seat.pick().position())
        .column("formation", seat -> eleven.shape().formation())
        .number("x", 1, seat -> seat.pick().place().x())
        .number("y", 1, seat -> seat.pick().place().y())
        .number("minutes_in_role", 0, Seat::minutesInRole)
        .column("stand_in", seat -> seat.pick().standIn())
        .number("side_value", 2, seat -> eleven.value())
        .column("vendor", seat -> seat.pick().player().id().vendor())
        .build();
  }

  public static Table links(ShapeEleven eleven) {
    return Table.of(eleven.links())
        .column("player_a", link -> link.first().player().id())
        .column("player_b", link -> link.second().player().id())
        .column("name_a", link -> link.first().player().name())
        .column("name_b", link -> link.second().player().name())
        .column("position_a", link -> link.first().position())
        .column("position_b", link -> link.second().position())
        .number("value", 2, Link::value)
        .column("vendor", link -> link.first().player().id().vendor())
        .build();
  }
}
