package dev.touchline.table;

import dev.touchline.analysis.Names;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.Point;
import dev.touchline.space.Zone;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.space.marking.Mark;
import dev.touchline.space.marking.Marker;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.Pressure;
import dev.touchline.space.pressing.TeamPressing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tables of pitch control, pressing and marking. */
public final class SpaceTables {
  private SpaceTables() {}

  public static Table control(ControlSurface surface) {
    record Square(Point centre, double home) {}
    List<Square> squares = new ArrayList<>();
    for (int row = 0; row < ControlSurface.ROWS; row++) {
      for (int column = 0; column < ControlSurface.COLUMNS; column++) {
        squares.add(new Square(surface.centre(column, row), surface.home(column, row)));
      }
    }
    return Table.of(squares)
        .number("x", 2, square -> square.centre.x())
        .number("y", 2, square -> square.centre.y())
        .number("home", 3, Square::home)
        .build();
  }

  public static Table pressing(List<TeamPressing> teams, Names names) {
    return TeamColumns.ofTeams(teams, TeamPressing::team, names)
        .column("matches", TeamPressing::matches)
        .column("frames", team -> team.pressing().overall().frames())
        .number("pressed", 2, team -> team.pressing().overall().pressedShare())
        .number(
            "build_up_pressed", 2, team -> team.pressing().in(GamePhase.HIGH_BLOCK).pressedShare())
        .number("height_m", 1, team -> team.pressing().overall().height())
        .number("presses_per_minute", 1, team -> team.pressing().pressesPerMinute())
        .column("high_press", team -> team.pressing().pressesHigh())
        .column("velocities", TeamPressing::usesVelocities)
        .column("vendor", team -> team.team().vendor())
        .build();
  }

  public static Table pressingByPhase(List<TeamPressing> teams, Names names) {
    List<GamePhase> phases =
        Stream.of(GamePhase.values()).filter(part -> part.phase() == Phase.OUT).toList();
    List<Part<TeamPressing, GamePhase>> rows = Part.all(teams, team -> phases);
    return withPressure(
        TeamColumns.ofTeams(rows, row -> row.whole().team(), names)
            .column("game_phase", Part::item),
        row -> row.whole().pressing().in(row.item()));
  }

  public static Table pressingByZone(List<TeamPressing> teams, Names names) {
    List<Zone> zones = IntStream.range(0, Zone.BANDS * Zone.LANES).mapToObj(Zone::at).toList();
    List<Part<TeamPressing, Zone>> rows = Part.all(teams, team -> zones);
    return withPressure(
        withZone(TeamColumns.ofTeams(rows, row -> row.whole().team(), names), Part::item),
        row -> row.whole().pressing().in(row.item()));
  }

  private static <I> Table withPressure(
      Table.Builder<Part<TeamPressing, I>> table,
      Function<Part<TeamPressing, I>, Pressure> pressure) {
    return table
        .column("frames", row -> pressure.apply(row).frames())
        .number("pressed", 2, row -> pressure.apply(row).pressedShare())
        .number("height_m", 1, row -> pressure.apply(row).height())
        .column("vendor", row -> row.whole().team().vendor())
        .build();
  }

  public static Table marking(List<TeamMarking> teams, Names names) {
    List<Part<TeamMarking, Marker>> rows = Part.all(teams, TeamMarking::markers);
    return TeamColumns.ofTeams(rows, row -> row.whole().team(), names)
        .column("player_id", row -> row.item().player())
        .column("name", row -> names.of(row.item().player()))
        .number("minutes", 1, row -> row.item().following().seconds() / 60)
        .number("man_score", 2, row -> row.item().following().score())
        .column("style", row -> row.item().style())
        .column("follows_id", row -> row.item().mostFollowed().opponent())
        .column("follows", row -> names.of(row.item().mostFollowed().opponent()))
        .column("vendor", row -> row.whole().team().vendor())
        .build();
  }

  public static Table markingPairs(List<TeamMarking> teams, Names names) {
    List<Part<TeamMarking, Mark>> rows = Part.all(teams, TeamMarking::pairs);
    return TeamColumns.ofTeams(rows, row -> row.whole().team(), names)
        .column("player_id", row -> row.item().defender())
        .column("name", row -> names.of(row.item().defender()))
        .column("opponent_id", row -> row.item().opponent())
        .column("opponent", row -> names.of(row.item().opponent()))
        .number("minutes", 1, row -> row.item().following().seconds() / 60)
        .number("man_score", 2, row -> row.item().following().score())
        .column("vendor", row -> row.whole().team().vendor())
        .build();
  }

  static <R> Table.Builder<R> withZone(Table.Builder<R> table, Function<R, Zone> zone) {
    return table
        .column("zone", row -> zone.apply(row).label())
        .number("x", 1, row -> zone.apply(row).centre().x())
        .number("y", 1, row -> zone.apply(row).centre().y());
  }
}
