package dev.touchline.table;

import static dev.touchline.table.SpaceTables.withZone;

import dev.touchline.analysis.Names;
import dev.touchline.match.TeamId;
import dev.touchline.space.control.WeakZones;
import dev.touchline.space.control.ZoneControl;
import dev.touchline.space.disruption.Prelude;
import dev.touchline.space.disruption.ShotRisk;
import dev.touchline.space.disruption.Strain;
import dev.touchline.space.disruption.TeamDisruption;
import dev.touchline.space.disruption.TeamDisruption.Lapse;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Tables of weak zones and disruption. */
public final class WeaknessTables {
  private WeaknessTables() {}

  /** Each shape's weak zones, and then its next most dangerous until it has so many rows. */
  public static Table weakZones(List<WeakZones> shapes, int rowsPerShape, Names names) {
    var rows = Part.all(shapes, shape -> worstOf(shape, rowsPerShape));
    var table =
        TeamColumns.ofTeams(rows, row -> row.whole().team(), names)
            .column("formation", row -> row.whole().formation())
            .column("possessions", row -> row.whole().possessions());
    return withZone(table, row -> row.item().zone())
        .number("control", 2, row -> row.item().control())
        .number("norm", 2, row -> row.item().norm())
        .number("standard_error", 2, row -> row.item().standardError())
        .number("danger", 4, row -> row.item().danger())
        .column("weak", row -> row.item().weak())
        .column("vendor", row -> row.whole().team().vendor())
        .build();
  }

  private static List<ZoneControl> worstOf(WeakZones shape, int atLeast) {
    return shape.zones().stream()
        .sorted(
            Comparator.comparing(ZoneControl::weak)
                .thenComparingDouble(ZoneControl::danger)
                .reversed())
        .limit(Math.max(atLeast, shape.weak().size()))
        .toList();
  }

  public static Table disruption(List<TeamDisruption> teams, Names names) {
    return TeamColumns.ofTeams(teams, TeamDisruption::team, names)
        .column("matches", TeamDisruption::matches)
        .column("possessions", TeamDisruption::possessions)
        .number("disruption_m", 1, TeamDisruption::meanMetres)
        .number("worst_after_turnover", 2, team -> team.shareOfWorst(Prelude.TURNOVER))
        .number("worst_after_switch", 2, team -> team.shareOfWorst(Prelude.SWITCH_OF_PLAY))
        .number("worst_after_run", 2, team -> team.shareOfWorst(Prelude.RUN))
        .column("vendor", team -> team.team().vendor())
        .build();
  }

  public static Table worstMoments(List<TeamDisruption> teams, int rowsPerTeam, Names names) {
    List<Lapse> rows =
        teams.stream().flatMap(team -> team.worst().stream().limit(rowsPerTeam)).toList();
    return TeamColumns.ofTeams(rows, Lapse::team, names)
        .column("match_id", row -> row.match().id())
        .column("period", row -> row.peak().at().period())
        .number("time_s", 0, row -> row.peak().at().seconds())
        .number("disruption_m", 1, row -> row.peak().metres())
        .column("player_id", row -> row.peak().outOfPlace().player())
        .column("name", row -> names.of(row.peak().outOfPlace().player()))
        .number("out_of_place_m", 1, row -> row.peak().outOfPlace().metres())
        .column("after", row -> row.peak().prelude())
        .column("shots", row -> row.match().hasEvents() ? row.peak().shots() : null)
        .number("xg", 2, row -> row.match().hasEvents() ? row.peak().expectedGoals() : Double.NaN)
        .column("vendor", row -> row.team().vendor())
        .build();
  }

  /** One match's teams, frame by frame. */
  public static Table strains(List<Map.Entry<TeamId, List<Strain>>> teams, Names names) {
    var rows = Part.all(teams, Map.Entry::getValue);
    return TeamColumns.ofTeams(rows, row -> row.whole().getKey(), names)
        .column("period", row -> row.item().at().period())
        .number("time_s", 1, row -> row.item().at().seconds())
        .number("disruption_m", 1, row -> row.item().metres())
        .column("player_id", row -> row.item().furthest().player())
        .number("out_of_place_m", 1, row -> row.item().furthest().metres())
        .column("vendor", row -> row.whole().getKey().vendor())
        .build();
  }

  public static Table shotRisk(ShotRisk risk) {
    return Table.of(
            List.of(
                Map.entry("ball equally far from goal", risk.oddsPerMetre()),
                Map.entry("unadjusted", risk.unadjusted())))
        .column("model", Map.Entry::getKey)
        .column("attacks", row -> risk.attacks())
        .column("with_shot", row -> risk.shots())
        .number("odds_per_metre", 2, row -> row.getValue().value())
        .number("low", 2, row -> row.getValue().low())
        .number("high", 2, row -> row.getValue().high())
        .build();
  }
}
