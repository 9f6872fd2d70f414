package dev.touchline.cli;

import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.match.Moment;
import dev.touchline.results.SpaceResults;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.table.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "space",
    description = "Pitch control, weak zones, disruption, pressing and marking, from tracking.",
    footer = {"", "Example:", "  touchline space pressing --team northfield"},
    subcommands = {
      SpaceCommand.Control.class,
    })
final class SpaceCommand {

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
      Study study = study(Scope.ALL.withMatches(List.of(match)));
      ControlSurface surface =
          study.space().control(study.matches().get(0), new Moment(period, seconds));
      if (!surface.usesVelocities()) {
        err().println("This is the frame at " + surface.scene().at().seconds() + " s.");
        err().println(SpaceResults.NO_VELOCITIES);
      }
      return SpaceResults.control(surface);
    }
  }
}
