package dev.touchline.results;

import dev.touchline.analysis.Study;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.Point;
import dev.touchline.space.Zone;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.space.marking.Following;
import dev.touchline.space.marking.Mark;
import dev.touchline.space.marking.Marker;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.Pressure;
import dev.touchline.space.pressing.TeamPressing;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pitch control, pressing and marking. */
public final class SpaceResults {
  public static final String NO_VELOCITIES =
      "Frames are too sparse to give velocities, so players are taken to stand still.";

  static final Columns<Zone> ZONE =
      new Columns<Zone>()
          .text("zone", "", Zone::label)
          .number("x", 1, "", zone -> zone.centre().x())
          .number("y", 1, "", zone -> zone.centre().y());

  private static final Columns<Pressure> PRESSURE =
      new Columns<Pressure>()
          .count("frames", "", Pressure::frames)
          .number("pressed", 2, "share of them", Pressure::pressedShare)
          .number("height_m", 1, "of the presses, from the team's own goal", Pressure::height);

  private static final Columns<Following> FOLLOWING =
      new Columns<Following>()
          .number("minutes", 1, "", following -> following.seconds() / 60)
          .number("man_score", 2, "from zonal (0) to player-marking (1)", Following::score);

  public static final Result<TeamPressing> PRESSING =
      Result.of(
          "space pressing --by team",
          "How often and how high each team presses, from a frame a second.",
          Needs.TRACKING,
          SpaceResults::pressing,
          new Columns<TeamPressing>()
              .team(TeamPressing::team)
              .count("matches", "", TeamPressing::matches)
              .count("frames", "", team -> team.pressing().overall().frames())
              .number(
                  "pressed", 2, "share of them", team -> team.pressing().overall().pressedShare())
              .number(
                  "build_up_pressed",
                  2,
                  "",
                  team -> team.pressing().in(GamePhase.HIGH_BLOCK).pressedShare())
              .number(
                  "height_m",
                  1,
                  "of the presses, from the team's own goal",
                  team -> team.pressing().overall().height())
              .number("presses_per_minute", 1, "", team -> team.pressing().pressesPerMinute())
              .flag(
                  "high_press",
                  "the build-up was under pressure a third of the time",
                  team -> team.pressing().pressesHigh())
              .flag("velocities", "whether the frames give them", TeamPressing::usesVelocities)
              .vendor());

  public static final Result<ItemOf<TeamPressing, GamePhase>> PRESSING_BY_PHASE =
      Result.of(
          "space pressing --by phase",
          "Pressing in each block and in transition.",
          Needs.TRACKING,
          (study, request) ->
              ItemOf.all(
                  pressing(study, request),
                  team ->
                      Stream.of(GamePhase.values())
                          .filter(part -> part.phase() == Phase.OUT)
                          .toList()),
          new Columns<ItemOf<TeamPressing, GamePhase>>()
              .team(row -> row.whole().team())
              .text("game_phase", "", ItemOf::item)
              .and(row -> row.whole().pressing().in(row.item()), PRESSURE)
              .flag("velocities", "", row -> row.whole().usesVelocities())
              .vendor());

  public static final Result<ItemOf<TeamPressing, Zone>> PRESSING_BY_ZONE =
      Result.of(
          "space pressing --by zone",
          "Pressing in each zone.",
          Needs.TRACKING,
          (study, request) ->
              ItemOf.all(
                  pressing(study, request),
                  team -> IntStream.range(0, Zone.BANDS * Zone.LANES).mapToObj(Zone::at).toList()),
          new Columns<ItemOf<TeamPressing, Zone>>()
              .team(row -> row.whole().team())
              .and(ItemOf::item, ZONE)
              .and(row -> row.whole().pressing().in(row.item()), PRESSURE)
              .flag("velocities", "", row -> row.whole().usesVelocities())
              .vendor());

  public static final Result<ItemOf<TeamMarking, Marker>> MARKING =
      Result.of(
          "space marking",
          "Each player from zonal (0) to man-marking (1), from a frame every 2 s.",
          Needs.TRACKING,
          (study, request) ->
              ItemOf.all(study.space().marking(study.matches()), TeamMarking::markers),
          new Columns<ItemOf<TeamMarking, Marker>>()
              .team(row -> row.whole().team())
              .player(row -> row.item().player())
              .and(row -> row.item().following(), FOLLOWING)
              .text("style", "", row -> row.item().style())
              .text(
                  "follows_id",
                  "the opponent followed most",
                  row -> row.item().mostFollowed().opponent())
              .playerName("follows", row -> row.item().mostFollowed().opponent())
              .vendor());

  public static final Result<ItemOf<TeamMarking, Mark>> MARKING_PAIRS =
      Result.of(
          "space marking --pairs",
          "A row for each defender and opponent.",
          Needs.TRACKING,
          (study, request) ->
              ItemOf.all(study.space().marking(study.matches()), TeamMarking::pairs),
          new Columns<ItemOf<TeamMarking, Mark>>()
              .team(row -> row.whole().team())
              .player(row -> row.item().defender())
              .text("opponent_id", "", row -> row.item().opponent())
              .playerName("opponent", row -> row.item().opponent())
              .and(row -> row.item().following(), FOLLOWING)
              .vendor());

  static final List<Result<?>> ALL =
      List.of(PRESSING, PRESSING_BY_PHASE, PRESSING_BY_ZONE, MARKING, MARKING_PAIRS);

  private SpaceResults() {}

  public static Table control(ControlSurface surface) {
    record Square(Point centre, double home) {}
    List<Square> squares = new ArrayList<>();
    for (int row = 0; row < ControlSurface.ROWS; row++) {
      for (int column = 0; column < ControlSurface.COLUMNS; column++) {
        squares.add(new Square(surface.centre(column, row), surface.home(column, row)));
      }
    }
    return new Columns<Square>()
        .number("x", 2, "", square -> square.centre.x())
        .number("y", 2, "", square -> square.centre.y())
        .number("home", 3, "the home side's chance of a ball there", Square::home)
        .of(squares);
  }

  private static List<TeamPressing> pressing(Study study, Request request) {
    List<TeamPressing> teams = study.space().pressing(study.matches());
    if (!teams.stream().allMatch(TeamPressing::usesVelocities)) {
      request.remark(NO_VELOCITIES);
    }
    return teams;
  }
}
