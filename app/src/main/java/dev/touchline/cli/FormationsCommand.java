package dev.touchline.cli;

import dev.touchline.analysis.PositionFile;
import dev.touchline.formation.shape.Phase;
import dev.touchline.results.WindowResults;
import dev.touchline.table.Table;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "formations",
    description = "Shapes, changes, roles and habits, from tracking, declarations or actions.",
    footer = {"", "Example:", "  touchline formations spells --team northfield"},
    subcommands = {
      FormationsCommand.Name.class,
      TemplateCommands.Templates.class,
      TemplateCommands.Train.class,
      TemplateCommands.Validate.class,
      TemplateCommands.Use.class,
    })
final class FormationsCommand {

  @Command(
      name = "name",
      description = "Names shapes given as average positions, such as those from GPS vests.",
      footer = {"", "Example:", "  touchline formations name positions.csv"})
  static final class Name extends TableCommand {
    @Parameters(
        paramLabel = "FILE.csv",
        description = "Columns shape, player, x and y, the team attacking towards +x.")
    private Path file = Path.of("");

    @Option(
        names = "--phase",
        paramLabel = "PHASE",
        description = "in or out, if the positions are from one phase only.")
    private Phase phase = Phase.BOTH;

    @Override
    Table table() {
      return WindowResults.NAMES.of(PositionFile.name(file, phase));
    }
  }
}
