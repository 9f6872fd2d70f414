package dev.touchline.table;

import dev.touchline.analysis.Names;
import dev.touchline.match.Point;
import dev.touchline.match.TeamId;
import dev.touchline.space.Zone;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.space.marking.Mark;
import dev.touchline.space.marking.Marker;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.PlayPhase;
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

  /** A row that belongs to a team. */
  record Owned<R>(TeamId team, R item) {
    static <W, R> List<Owned<R>> all(
        List<W> wholes, Function<W, TeamId> team, Function<W, List<R>> items) {
      List<Owned<R>> rows = new ArrayList<>();
      for (W whole : wholes) {
        items.apply(whole).forEach(item -> rows.add(new Owned<>(team.apply(whole), item)));
      }
      return rows;
    }
  }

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
    return ofTeams(teams, TeamPressing::team, names)
        .column("matches", TeamPressing::matches)
        .column("frames", team -> team.pressing().overall().frames())
        .number("pressed", 2, team -> team.pressing().overall().pressedShare())
        .number(
            "build_up_pressed", 2, team -> team.pressing().in(PlayPhase.BUILD_UP).pressedShare())
        .number("height_m", 1, team -> team.pressing().overall().height())
        .number("presses_per_minute", 1, team -> team.pressing().pressesPerMinute())
        .column("high_press", team -> team.pressing().pressesHigh())
        .column("velocities", TeamPressing::usesVelocities)
        .column("vendor", team -> team.team().vendor())
        .build();
  }

  public static Table pressingByPhase(List<TeamPressing> teams, Names names) {
    record PhaseRow(PlayPhase phase, Pressure pressure) {}
    List<Owned<PhaseRow>> rows =
        Owned.all(
            teams,
            TeamPressing::team,
            team ->
                Stream.of(PlayPhase.values())
                    .map(phase -> new PhaseRow(phase, team.pressing().in(phase)))
                    .toList());
    return ofTeams(rows, Owned::team, names)
        .column("play_phase", row -> row.item.phase)
        .column("frames", row -> row.item.pressure.frames())
        .number("pressed", 2, row -> row.item.pressure.pressedShare())
        .number("height_m", 1, row -> row.item.pressure.height())
        .column("vendor", row -> row.team.vendor())
        .build();
  }

  public static Table pressingByZone(List<TeamPressing> teams, Names names) {
    record ZoneRow(Zone zone, Pressure pressure) {}
    List<Owned<ZoneRow>> rows =
        Owned.all(
            teams,
            TeamPressing::team,
            team ->
                IntStream.range(0, Zone.BANDS * Zone.LANES)
                    .mapToObj(Zone::at)
                    .map(zone -> new ZoneRow(zone, team.pressing().in(zone)))
                    .toList());
    return withZone(ofTeams(rows, Owned::team, names), row -> row.item.zone)
        .column("frames", row -> row.item.pressure.frames())
        .number("pressed", 2, row -> row.item.pressure.pressedShare())
        .column("vendor", row -> row.team.vendor())
        .build();
  }

  public static Table marking(List<TeamMarking> teams, Names names) {
    List<Owned<Marker>> rows = Owned.all(teams, TeamMarking::team, TeamMarking::markers);
    return ofTeams(rows, Owned::team, names)
        .column("player_id", row -> row.item.player())
        .column("name", row -> names.of(row.item.player()))
        .number("minutes", 1, row -> row.item.following().seconds() / 60)
        .number("man_score", 2, row -> row.item.following().score())
        .column("style", row -> row.item.style())
        .column("follows_id", row -> row.item.mostFollowed().opponent())
        .column("follows", row -> names.of(row.item.mostFollowed().opponent()))
        .column("vendor", row -> row.team.vendor())
        .build();
  }

  public static Table markingPairs(List<TeamMarking> teams, Names names) {
    List<Owned<Mark>> rows = Owned.all(teams, TeamMarking::team, TeamMarking::pairs);
    return ofTeams(rows, Owned::team, names)
        .column("player_id", row -> row.item.defender())
        .column("name", row -> names.of(row.item.defender()))
        .column("opponent_id", row -> row.item.opponent())
        .column("opponent", row -> names.of(row.item.opponent()))
        .number("minutes", 1, row -> row.item.following().seconds() / 60)
        .number("man_score", 2, row -> row.item.following().score())
        .column("vendor", row -> row.team.vendor())
        .build();
  }

  /** Starts a table with the team's id and name. */
  static <R> Table.Builder<R> ofTeams(List<R> rows, Function<R, TeamId> team, Names names) {
    return Table.of(rows)
        .column("team_id", team::apply)
        .column("team", row -> names.of(team.apply(row)));
  }

  static <R> Table.Builder<R> withZone(Table.Builder<R> table, Function<R, Zone> zone) {
    return table
        .column("zone", row -> zone.apply(row).label())
        .number("x", 1, row -> zone.apply(row).centre().x())
        .number("y", 1, row -> zone.apply(row).centre().y());
  }
}
