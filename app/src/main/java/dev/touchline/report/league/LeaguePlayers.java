package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import dev.touchline.value.Percentiles;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.PositionGroup;
import java.util.Comparator;
import java.util.List;

/** The regulars who add most, over all and at each position. */
final class LeaguePlayers {
  private static final int TOP = 12;
  private static final int AT_A_POSITION = 2;

  private LeaguePlayers() {}

  static Section section(Study study) {
    List<PlayerValue> players = valuesIn(study);
    double least = Percentiles.regularMinutes(players);
    List<PlayerValue> regulars =
        players.stream().filter(player -> player.minutes() >= least).toList();
    return new Section(
        "Players",
        "Goals added in 90 minutes, above the average at the player's position. Players with %s or more."
            .formatted(Words.count(Math.round(least), "minute")),
        regulars.isEmpty()
            ? List.of()
            : List.of(best(study, regulars), byPosition(study, regulars)));
  }

  /** Best first. Under a venue or the last few matches, each team is valued on its own. */
  private static List<PlayerValue> valuesIn(Study study) {
    if (!study.scope().differsByTeam()) {
      return study.values().players(study.matches(), study.peers());
    }
    return study.teams().stream()
        .flatMap(
            team ->
                study.values().players(study.matchesOf(team), study.peers()).stream()
                    .filter(player -> player.team().equals(team)))
        .sorted(Comparator.comparingDouble(player -> -player.value().value()))
        .toList();
  }

  private static Figure best(Study study, List<PlayerValue> regulars) {
    List<Bars.Bar> bars =
        regulars.stream()
            .limit(TOP)
            .map(
                player ->
                    Bars.Bar.of(
                            nameOf(study, player),
                            study.names().of(player.team()),
                            player.value(),
                            Words.signed(player.value().value(), 2))
                        .about(player.player()))
            .toList();
    return new Figure(
        "top-players",
        "Most valuable",
        "Lines are 95% intervals: where they overlap, the order is not sure.",
        Bars.draw(bars, Colour.TEAM, Width.HALF));
  }

  private static Listing byPosition(Study study, List<PlayerValue> regulars) {
    List<PlayerValue> best =
        PositionGroup.ALL.stream()
            .flatMap(
                group ->
                    regulars.stream()
                        .filter(player -> player.position() == group)
                        .limit(AT_A_POSITION))
            .toList();
    Table table =
        Table.of(best)
            .column("Player", player -> nameOf(study, player))
            .column("Team", player -> study.names().of(player.team()))
            .column("Position", player -> Words.capitalised(player.position().label()))
            .number("Value", 2, player -> player.value().value())
            .build();
    return new Listing("best-by-position", "Best at each position", "", Width.HALF, table)
        .linking("Player", best.stream().map(PlayerValue::player).toList())
        .linking("Team", best.stream().map(PlayerValue::team).toList());
  }

  private static String nameOf(Study study, PlayerValue player) {
    return new SquadLabels(player.team(), study.matchesOf(player.team())).name(player.player());
  }
}
