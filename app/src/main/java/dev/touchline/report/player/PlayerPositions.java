package dev.touchline.report.player;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Width;
import dev.touchline.formation.name.Formation;
import dev.touchline.history.Career;
import dev.touchline.match.Pitch;
import dev.touchline.match.Position;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The positions and formations in which a player's minutes were spent, from each match's best
 * source.
 */
final class PlayerPositions {
  /** Less of a player's time than this is a passing swap. */
  private static final double LEAST_SHARE = 0.04;

  private record Role(Position position, String formation) {}

  private PlayerPositions() {}

  static Section section(Study study, Career career) {
    Map<Role, Double> minutes = new LinkedHashMap<>();
    study.formations().positions(career.matches()).stream()
        .flatMap(match -> match.stints().stream())
        .filter(stint -> stint.player().equals(career.id()))
        .forEach(
            stint ->
                minutes.merge(
                    new Role(stint.position(), stint.formation()), stint.minutes(), Double::sum));
    double total = minutes.values().stream().mapToDouble(Double::doubleValue).sum();
    List<Map.Entry<Role, Double>> roles =
        minutes.entrySet().stream()
            .filter(role -> role.getValue() >= LEAST_SHARE * total)
            .sorted(Map.Entry.<Role, Double>comparingByValue().reversed())
            .toList();
    Table table =
        Table.of(roles)
            .column("Position", role -> Words.position(role.getKey().position))
            .column("Formation", role -> Words.shape(role.getKey().formation))
            .number("Minutes", 0, Map.Entry::getValue)
            .build();
    Listing listing = new Listing("position-list", "Main roles", "", Width.HALF, table);
    return Section.of(
        "Positions", "", total == 0 ? List.of() : List.of(figure(minutes, total), listing));
  }

  private static Figure figure(Map<Role, Double> minutes, double total) {
    Map<Position, Double> shares = new EnumMap<>(Position.class);
    minutes.forEach((role, played) -> shares.merge(role.position, played / total, Double::sum));
    List<PlayerDot> dots =
        shares.entrySet().stream()
            .filter(share -> share.getValue() >= LEAST_SHARE)
            .map(
                share ->
                    new PlayerDot(
                        Formation.placeOf(share.getKey()),
                        share.getKey().abbreviation(),
                        Words.percent(share.getValue()),
                        2 + 4 * share.getValue()))
            .toList();
    return new Figure(
        "position-map",
        "Share of minutes",
        "",
        PitchDrawing.across(Pitch.STANDARD, Width.HALF)
            .attackArrow()
            .players(dots, Colour.TEAM)
            .finish());
  }
}
