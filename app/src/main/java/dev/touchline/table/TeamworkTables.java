package dev.touchline.table;

import dev.touchline.history.Tally;
import dev.touchline.history.Teammate;
import dev.touchline.teamwork.Chain;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PlayerValue;
import dev.touchline.teamwork.WeightLearning;
import dev.touchline.teamwork.chemistry.PairChemistry;
import java.util.List;
import java.util.function.Function;

/** Tables about players, pairs and chains. */
public final class TeamworkTables {
  private TeamworkTables() {}

  public static Table players(List<PlayerValue> players) {
    Table.Builder<PlayerValue> table =
        Table.of(players)
            .column("team_id", row -> row.team().id())
            .column("player_id", row -> row.player().id())
            .column("name", row -> row.player().name())
            .number("minutes", 0, PlayerValue::minutes)
            .number("centrality", 2, PlayerValue::centrality)
            .number("frequency", 2, PlayerValue::frequency)
            .column("passes", PlayerValue::passes);
    return TeamColumns.withTeam(table, PlayerValue::team);
  }

  public static Table pairs(List<PairValue> pairs) {
    Table.Builder<PairValue> table =
        Table.of(pairs)
            .column("team_id", row -> row.team().id())
            .column("player_a", row -> row.first().id())
            .column("player_b", row -> row.second().id());
    withTally(table, PairValue::passes)
        .number("value", 2, PairValue::value)
        .column("name_a", row -> row.first().name())
        .column("name_b", row -> row.second().name())
        .number("minutes", 0, PairValue::minutes);
    return TeamColumns.withTeam(table, PairValue::team);
  }

  public static Table chains(List<Chain> chains) {
    Table.Builder<Chain> table =
        Table.of(chains)
            .column("team_id", row -> row.team().id())
            .column(
                "player_ids",
                row -> TeamColumns.ids(row.players().stream().map(Teammate::id).toList()))
            .column("names", row -> TeamColumns.names(row.players(), " > "));
    return TeamColumns.withTeam(
        withTally(table, Chain::occurrences).number("value", 2, Chain::value), Chain::team);
  }

  public static Table weights(List<WeightLearning.Weight> weights) {
    return Table.of(weights)
        .column("metric", WeightLearning.Weight::metric)
        .column("outcome", WeightLearning.Weight::outcome)
        .estimate("weight", 4, WeightLearning.Weight::weight)
        .estimate("unconstrained", 4, WeightLearning.Weight::unconstrained)
        .build();
  }

  public static Table chemistry(List<PairChemistry> pairs) {
    Table.Builder<PairChemistry> table =
        Table.of(pairs)
            .column("team_id", row -> row.team().id())
            .column("player_a", row -> row.first().id())
            .column("player_b", row -> row.second().id())
            .column("name_a", row -> row.first().name())
            .column("name_b", row -> row.second().name())
            .number("minutes", 0, PairChemistry::minutes)
            .number("threat", 2, PairChemistry::threat)
            .estimate("per_90", 3, PairChemistry::per90)
            .number("typical", 3, PairChemistry::typical)
            .number("above_typical", 3, PairChemistry::aboveTypical);
    return TeamColumns.withTeam(table, PairChemistry::team);
  }

  private static <R> Table.Builder<R> withTally(Table.Builder<R> table, Function<R, Tally> tally) {
    return table
        .column("goal", row -> tally.apply(row).goal())
        .column("on_target", row -> tally.apply(row).onTarget())
        .column("off_target", row -> tally.apply(row).offTarget())
        .column("loss", row -> tally.apply(row).loss());
  }
}
