package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import dev.touchline.value.Percentiles;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.PositionGroup;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The regulars who add most, over all and at each position. */
final class LeaguePlayers {
  private static final int TOP = 12;
  private static final int AT_A_POSITION = 2;

  private final Study study;
  private final Map<TeamId, SquadLabels> squads = new HashMap<>();

  LeaguePlayers(Study study) {
    this.study = study;
  }

  Section section() {
    List<PlayerValue> players = values();
    double least = Percentiles.regularMinutes(players);
    List<PlayerValue> regulars =
        players.stream()
            .filter(player -> player.minutes() >= least && player.value().low() > 0)
            .toList();
    Notice nobody =
        new Notice(
            players.isEmpty()
                ? List.of()
                : List.of("These matches are too few to show that anybody is."));
    return new Section(
        "Players",
        "Goals added in 90 minutes, above the average at the player's position. Players with %s or more who are clearly above it."
            .formatted(Words.count(Math.round(least), "minute")),
        regulars.isEmpty() ? List.of(nobody) : List.of(best(regulars), byPosition(regulars)));
  }

  /** Best first. */
  private List<PlayerValue> values() {
    return TeamByTeam.rows(
            study, matches -> study.values().players(matches, study.peers()), PlayerValue::team)
        .stream()
        .sorted(Comparator.comparingDouble(player -> -player.value().value()))
        .toList();
  }

  private Figure best(List<PlayerValue> regulars) {
    List<Bars.Bar> bars =
        regulars.stream()
            .limit(TOP)
            .map(
                player ->
                    Bars.Bar.of(
                            nameOf(player),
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

  private Listing byPosition(List<PlayerValue> regulars) {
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
            .column("Player", this::nameOf)
            .column("Team", player -> study.names().of(player.team()))
            .column("Position", player -> Words.capitalised(player.position().label()))
            .number("Value", 2, player -> player.value().value())
            .build();
    return new Listing("best-by-position", "Best at each position", "", Width.HALF, table)
        .linking("Player", best.stream().map(PlayerValue::player).toList())
        .linking("Team", best.stream().map(PlayerValue::team).toList());
  }

  private String nameOf(PlayerValue player) {
    return squads
        .computeIfAbsent(player.team(), team -> new SquadLabels(team, study.matchesOf(team)))
        .name(player.player());
  }
}
