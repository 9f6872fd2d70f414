package dev.touchline.table;

import dev.touchline.analysis.Names;
import dev.touchline.formation.spell.Change;
import dev.touchline.space.chance.Attacks;
import dev.touchline.space.chance.Chances;
import dev.touchline.space.chance.ChangeEffect;
import dev.touchline.space.chance.PairingChances;
import dev.touchline.space.chance.ShapeChances;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Tables of chances by shape. Rates are per minute of the attacking side's possession. */
public final class ChanceTables {
  private ChanceTables() {}

  public static Table byShape(List<ShapeChances> shapes, Names names) {
    Table.Builder<ShapeChances> table =
        TeamColumns.ofTeams(shapes, ShapeChances::team, names)
            .column("phase", ShapeChances::phase)
            .column("formation", ShapeChances::formation)
            .column("matches", ShapeChances::matches);
    return withChances(table, ShapeChances::chances)
        .column("vendor", row -> row.team().vendor())
        .build();
  }

  public static Table byPairing(List<PairingChances> pairings) {
    Table.Builder<PairingChances> table =
        Table.of(pairings)
            .column("attacking", PairingChances::attackingShape)
            .column("defending", PairingChances::defendingShape)
            .column("matches", PairingChances::matches);
    return withChances(table, PairingChances::chances).build();
  }

  /** Four rows for each change: chances made and conceded, before it and after. */
  public static Table aroundChanges(List<ChangeEffect> effects, Names names) {
    record Row(Change change, String chances, String when, Attacks attacks) {}
    List<Row> rows = new ArrayList<>();
    for (ChangeEffect effect : effects) {
      rows.add(new Row(effect.change(), "made", "before", effect.before().made()));
      rows.add(new Row(effect.change(), "made", "after", effect.after().made()));
      rows.add(new Row(effect.change(), "conceded", "before", effect.before().conceded()));
      rows.add(new Row(effect.change(), "conceded", "after", effect.after().conceded()));
    }
    Table.Builder<Row> table =
        TeamColumns.ofTeams(rows, row -> row.change.team(), names)
            .column("match_id", row -> row.change.match())
            .column("period", row -> row.change.at().period())
            .number("time_s", 0, row -> row.change.at().seconds())
            .column("from", row -> row.change.from())
            .column("to", row -> row.change.to())
            .column("chances", Row::chances)
            .column("when", Row::when)
            .column("passes", row -> row.attacks.passes().size());
    return withChances(table, row -> row.attacks.chances())
        .column("vendor", row -> row.change.team().vendor())
        .build();
  }

  private static <R> Table.Builder<R> withChances(
      Table.Builder<R> table, Function<R, Chances> chances) {
    return table
        .number("minutes", 1, row -> chances.apply(row).minutes())
        .column("shots", row -> chances.apply(row).shots())
        .column("goals", row -> chances.apply(row).goals())
        .number("xg", 2, row -> chances.apply(row).expectedGoals())
        .number("shots_per_minute", 2, row -> chances.apply(row).shotsPerMinute())
        .number("xg_per_minute", 3, row -> chances.apply(row).expectedGoalsPerMinute());
  }
}
