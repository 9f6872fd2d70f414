package dev.touchline.cli;

import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.analysis.PositionFile;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.template.Transition;
import dev.touchline.formation.window.Observation;
import dev.touchline.formation.window.WindowSettings;
import dev.touchline.table.FormationTables;
import dev.touchline.table.Table;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "formations",
    description = "Shapes, changes, roles and habits, from tracking.",
    footer = {"", "Example:", "  touchline formations spells --team northfield"},
    subcommands = {
      SpellCommands.Spells.class,
      SpellCommands.Changes.class,
      SpellCommands.Phases.class,
      SpellCommands.Roles.class,
      SpellCommands.Metres.class,
      SpellCommands.Habits.class,
      SpellCommands.Style.class,
      ChanceCommands.AroundChanges.class,
      ChanceCommands.ByShape.class,
      ChanceCommands.ByPairing.class,
      FormationsCommand.Name.class,
      FormationsCommand.Observations.class,
      FormationsCommand.Timeline.class,
      FormationsCommand.Transitions.class,
      TemplateCommands.Templates.class,
      TemplateCommands.Train.class,
      TemplateCommands.Validate.class,
      TemplateCommands.Use.class,
    })
final class FormationsCommand {
  /** A table of two-minute windows. */
  abstract static class OfWindows extends TableCommand {
    @Mixin private MatchFilter filter = new MatchFilter();

    @Option(
        names = "--without-set-pieces",
        description = "Leave out the play just after corners and free kicks.")
    private boolean withoutSetPieces;

    final List<Observation> observations() {
      return filter.ofTeam(this, analysis().observations(filter.tracked(this)), Observation::team);
    }

    final List<ReadWindow> timeline() {
      return filter.ofTeam(
          this, analysis().timeline(filter.tracked(this)), window -> window.observation().team());
    }

    private FormationAnalysis analysis() {
      WindowSettings paper = WindowSettings.DEFAULT;
      return new FormationAnalysis(
          workspace(), withoutSetPieces ? paper.withoutSetPieces() : paper);
    }
  }

  @Command(
      name = "observations",
      description = "Each player's place and spread in each two-minute window.",
      footer = {"", "Example:", "  touchline formations observations --format csv > shapes.csv"})
  static final class Observations extends OfWindows {
    @Override
    Table table() {
      return FormationTables.observations(observations());
    }
  }

  @Command(
      name = "timeline",
      description = "Each window's likeliest template. Single windows flicker; see spells.",
      footer = {"", "Example:", "  touchline formations timeline --match 1886347"})
  static final class Timeline extends OfWindows {
    @Override
    Table table() {
      return FormationTables.timeline(timeline());
    }
  }

  @Command(
      name = "transitions",
      description = "Which attacking templates go with which defending ones.",
      footer = {"", "Example:", "  touchline formations transitions --team northfield"})
  static final class Transitions extends OfWindows {
    @Override
    Table table() {
      return FormationTables.transitions(Transition.among(timeline()));
    }
  }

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
    private @Nullable Phase phase;

    @Override
    Table table() {
      return FormationTables.names(PositionFile.name(file, phase));
    }
  }
}
