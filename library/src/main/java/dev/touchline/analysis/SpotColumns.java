package dev.touchline.analysis;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Spot;
import dev.touchline.typed.TypedTable;
import dev.touchline.typed.TypedTable.Column;
import java.util.stream.Stream;

/** The columns that hold a player's place and spread, in observation and template files alike. */
record SpotColumns(TypedTable table, Column x, Column y, Column varX, Column covXy, Column varY) {
  private static final double FARTHEST_METRES = 200;

  /** Lets through a covariance that rounding has pushed just past its bound, in square metres. */
  private static final double ROUNDING = 0.01;

  /** These columns after some others. */
  static String[] after(String... others) {
    return Stream.concat(Stream.of(others), Stream.of("x", "y", "var_x", "cov_xy", "var_y"))
        .toArray(String[]::new);
  }

  static SpotColumns of(TypedTable table) {
    return new SpotColumns(
        table,
        table.column("x"),
        table.column("y"),
        table.column("var_x"),
        table.column("cov_xy"),
        table.column("var_y"));
  }

  /** From the table's current row. */
  Spot read() {
    Covariance spread = new Covariance(variance(varX), table.number(covXy), variance(varY));
    if (Math.abs(spread.xy()) > Math.sqrt(spread.xx() * spread.yy()) + ROUNDING) {
      throw table.refusal(covXy, "is larger than var_x and var_y allow");
    }
    return new Spot(metres(x), metres(y), spread);
  }

  private double metres(Column column) {
    double value = table.number(column);
    if (Math.abs(value) > FARTHEST_METRES) {
      throw table.refusal(column, "is off any pitch; positions are in metres");
    }
    return value;
  }

  private double variance(Column column) {
    double value = table.number(column);
    if (value < 0 || value > FARTHEST_METRES * FARTHEST_METRES) {
      throw table.refusal(column, "is not a variance in square metres");
    }
    return value;
  }
}
