package dev.touchline.table;

import dev.touchline.analysis.ForecastAnalysis;
import dev.touchline.analysis.Names;
import dev.touchline.forecast.Fixture;
import dev.touchline.forecast.Forecast;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.PositionStrength;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.match.Side;
import java.util.List;
import java.util.function.Function;

/** Tables about sides: picked, predicted, and forecast. */
public final class LineupTables {
  private LineupTables() {}

  public static Table side(Lineup side) {
    return Table.of(side.picks())
        .column("player_id", pick -> pick.player().id())
        .column("name", pick -> pick.player().name())
        .column("position", Pick::position)
        .number("minutes", 0, Pick::minutes)
        .column("stand_in", Pick::standIn)
        .number("side_value", 2, pick -> side.value())
        .column("vendor", pick -> pick.player().id().vendor())
        .build();
  }

  /** Sides by how they differ from the one that they are compared with. */
  public static Table changes(List<Lineup> sides) {
    return withPlayers(withChanges(Table.of(sides), side -> side), side -> side);
  }

  public static Table options(List<ForecastAnalysis.Option> options) {
    Table.Builder<ForecastAnalysis.Option> table =
        withChanges(Table.of(options), ForecastAnalysis.Option::side);
    withOutlook(table, ForecastAnalysis.Option::outlook)
        .number("points", 3, option -> option.outlook().points());
    return withPlayers(table, ForecastAnalysis.Option::side);
  }

  public static Table positions(List<PositionStrength> standings) {
    return Table.of(standings)
        .column("player_id", row -> row.pick().player().id())
        .column("name", row -> row.pick().player().name())
        .column("position", row -> row.pick().position())
        .number("against_typical", 2, PositionStrength::againstTypical)
        .column(
            "cover",
            row -> row.without().map(side -> TeamColumns.names(side.in(), ", ")).orElse("none"))
        .number("gain_if_out", 2, row -> row.without().map(Lineup::gain).orElse(Double.NaN))
        .column("vendor", row -> row.pick().player().id().vendor())
        .build();
  }

  public static Table prediction(Prediction prediction) {
    return Table.of(prediction.chances())
        .column("player_id", chance -> chance.player().id())
        .column("name", chance -> chance.player().name())
        .number("probability", 2, Prediction.Chance::probability)
        .column("likely", Prediction.Chance::likely)
        .column("vendor", chance -> chance.player().id().vendor())
        .build();
  }

  public static Table forecast(
      Fixture.Entry home, Fixture.Entry away, Forecast forecast, Names names) {
    Function<Side, Fixture.Entry> entry = side -> side == Side.HOME ? home : away;
    Table.Builder<Side> table =
        Table.of(List.of(Side.values()))
            .column("team_id", side -> entry.apply(side).team())
            .column("team", side -> names.of(entry.apply(side).team()))
            .column("side", side -> side);
    return withOutlook(table, forecast::of)
        .column("player_ids", side -> TeamColumns.ids(entry.apply(side).eleven()))
        .column("vendor", side -> entry.apply(side).team().vendor())
        .build();
  }

  static <R> Table.Builder<R> withOutlook(
      Table.Builder<R> table, Function<R, Forecast.Outlook> outlook) {
    return table
        .number("passes", 0, row -> outlook.apply(row).passes())
        .number("shots", 1, row -> outlook.apply(row).shots())
        .number("shots_on_target", 1, row -> outlook.apply(row).shotsOnTarget())
        .number("goals", 2, row -> outlook.apply(row).goals())
        .number("p_win", 3, row -> outlook.apply(row).win())
        .number("p_draw", 3, row -> outlook.apply(row).draw())
        .number("p_loss", 3, row -> outlook.apply(row).loss());
  }

  private static <R> Table.Builder<R> withChanges(
      Table.Builder<R> table, Function<R, Lineup> side) {
    return table
        .column("changes", row -> side.apply(row).in().size())
        .column("in", row -> TeamColumns.names(side.apply(row).in(), ", "))
        .column("out", row -> TeamColumns.names(side.apply(row).out(), ", "))
        .number("value", 2, row -> side.apply(row).value())
        .number("gain", 2, row -> side.apply(row).gain());
  }

  private static <R> Table withPlayers(Table.Builder<R> table, Function<R, Lineup> side) {
    return table
        .column("player_ids", row -> TeamColumns.ids(side.apply(row).players()))
        .column("vendor", row -> side.apply(row).players().get(0).vendor())
        .build();
  }
}
