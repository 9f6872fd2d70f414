package dev.touchline.cli;

import dev.touchline.analysis.SpaceAnalysis;
import dev.touchline.match.Moment;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.TeamPressing;
import dev.touchline.table.SpaceTables;
import dev.touchline.table.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "space",
    description = "Pitch control, weak zones, disruption, pressing and marking, from tracking.",
    footer = {"", "Example:", "  touchline space pressing --team northfield"},
    subcommands = {
      SpaceCommand.Control.class,
      WeaknessCommands.Zones.class,
      WeaknessCommands.Disruption.class,
      SpaceCommand.Pressing.class,
      SpaceCommand.Marking.class,
    })
final class SpaceCommand {
  private static final String NO_VELOCITIES =
      "Frames are too sparse to give velocities, so players are taken to stand still.";

  @Command(
      name = "control",
      description = "One frame's pitch control: the home side's chance of a ball at each place.",
      footer = {"", "Example:", "  touchline space control --match 1886347 --period 2 --time 310"})
  static final class Control extends TableCommand {
    @Option(names = "--match", paramLabel = "MATCH", required = true, description = "Id or name.")
    private String match = "";

    @Option(names = "--period", paramLabel = "P", required = true, description = "1 to 4.")
    private int period;

    @Option(
        names = "--time",
        paramLabel = "S",
        required = true,
        description = "Seconds from the start of the period. The nearest frame is used.")
    private double seconds;

    @Override
    Table table() {
      ControlSurface surface =
          new SpaceAnalysis(workspace()).control(names().match(match), new Moment(period, seconds));
      if (!surface.usesVelocities()) {
        err().println("This is the frame at " + surface.scene().at().seconds() + " s.");
        err().println(NO_VELOCITIES);
      }
      return SpaceTables.control(surface);
    }
  }

  @Command(
      name = "pressing",
      description = "How often and how high each team presses, from a frame a second.",
      footer = {"", "Example:", "  touchline space pressing --team northfield --by phase"})
  static final class Pressing extends TableCommand {
    enum By {
      TEAM,
      PHASE,
      ZONE
    }

    @Mixin private MatchFilter filter = new MatchFilter();

    @Option(names = "--by", paramLabel = "ROW", description = "team (default), phase or zone.")
    private By by = By.TEAM;

    @Override
    Table table() {
      List<TeamPressing> teams =
          filter.ofTeam(
              this,
              new SpaceAnalysis(workspace()).pressing(filter.tracked(this)),
              TeamPressing::team);
      if (!teams.stream().allMatch(TeamPressing::usesVelocities)) {
        err().println(NO_VELOCITIES);
      }
      return switch (by) {
        case TEAM -> SpaceTables.pressing(teams, names());
        case PHASE -> SpaceTables.pressingByPhase(teams, names());
        case ZONE -> SpaceTables.pressingByZone(teams, names());
      };
    }
  }

  @Command(
      name = "marking",
      description = "Each player from zonal (0) to man-marking (1), from a frame every 2 s.",
      footer = {"", "Example:", "  touchline space marking --team westhaven --pairs"})
  static final class Marking extends TableCommand {
    @Mixin private MatchFilter filter = new MatchFilter();

    @Option(names = "--pairs", description = "A row for each defender and opponent.")
    private boolean pairs;

    @Override
    Table table() {
      List<TeamMarking> teams =
          filter.ofTeam(
              this,
              new SpaceAnalysis(workspace()).marking(filter.tracked(this)),
              TeamMarking::team);
      return pairs ? SpaceTables.markingPairs(teams, names()) : SpaceTables.marking(teams, names());
    }
  }
}
