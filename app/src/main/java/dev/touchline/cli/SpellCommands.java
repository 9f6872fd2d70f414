package dev.touchline.cli;

import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.formation.habit.Habit;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.Spell;
import dev.touchline.table.HabitTables;
import dev.touchline.table.SpellTables;
import dev.touchline.table.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code formations} commands that pool evidence over time. */
final class SpellCommands {
  private SpellCommands() {}

  abstract static class Pooled extends TableCommand {
    @Mixin private MatchFilter filter = new MatchFilter();

    abstract Table table(FormationAnalysis analysis);

    @Override
    final Table table() {
      return table(new FormationAnalysis(workspace()));
    }

    final List<Spell> spells(FormationAnalysis analysis) {
      return filter.ofTeam(this, analysis.spells(filter.tracked(this)), Spell::team);
    }

    final List<Setup> setups(FormationAnalysis analysis) {
      return filter.ofTeam(this, analysis.setups(filter.tracked(this)), Setup::team);
    }

    final List<Change> changes(FormationAnalysis analysis) {
      return filter.ofTeam(this, analysis.changes(filter.tracked(this)), Change::team);
    }

    final List<TeamHabits> teams(FormationAnalysis analysis) {
      return filter.ofTeam(this, analysis.habits(filter.tracked(this)), TeamHabits::team);
    }
  }

  @Command(
      name = "spells",
      description = "Stretches of one shape, in and out of possession.",
      footer = {"", "Example:", "  touchline formations spells --match 1886347"})
  static final class Spells extends Pooled {
    @Override
    Table table(FormationAnalysis analysis) {
      return SpellTables.spells(spells(analysis), names());
    }
  }

  @Command(
      name = "changes",
      description = "When each team changed shape, from what to what, and the likely trigger.",
      footer = {"", "Example:", "  touchline formations changes --team eastmere"})
  static final class Changes extends Pooled {
    @Override
    Table table(FormationAnalysis analysis) {
      return SpellTables.changes(changes(analysis), names());
    }
  }

  @Command(
      name = "phases",
      description =
          "A shape for build-up, progression, the final third, each block and transitions.",
      footer = {"", "Example:", "  touchline formations phases --match 1886347 --team auckland"})
  static final class Phases extends Pooled {
    @Override
    Table table(FormationAnalysis analysis) {
      return SpellTables.phases(setups(analysis), names());
    }
  }

  @Command(
      name = "roles",
      description = "Who played where, who swapped, and who moves where on winning the ball.",
      footer = {"", "Example:", "  touchline formations roles --match 1886347 --by swap"})
  static final class Roles extends Pooled {
    enum By {
      ROLE,
      SWAP,
      MOVE
    }

    @Option(names = "--by", paramLabel = "ROW", description = "role (default), swap or move.")
    private By by = By.ROLE;

    @Override
    Table table(FormationAnalysis analysis) {
      return switch (by) {
        case ROLE -> SpellTables.roles(spells(analysis), names());
        case SWAP -> SpellTables.swaps(spells(analysis), names());
        case MOVE -> SpellTables.moves(setups(analysis), names());
      };
    }
  }

  @Command(
      name = "metres",
      description = "Line height, length, width, area and gaps, beside the workspace's norm.",
      footer = {"", "Example:", "  touchline formations metres --team northfield"})
  static final class Metres extends Pooled {
    @Override
    Table table(FormationAnalysis analysis) {
      return SpellTables.metres(spells(analysis), analysis::norm, names());
    }
  }

  @Command(
      name = "habits",
      description = "What each team does when ahead, behind, at half-time and by opponent.",
      footer = {"", "Example:", "  touchline formations habits --team eastmere --next"})
  static final class Habits extends Pooled {
    @Option(names = "--next", description = "Only the likeliest change in each situation.")
    private boolean next;

    @Override
    Table table(FormationAnalysis analysis) {
      List<Habit> habits =
          teams(analysis).stream()
              .flatMap(team -> (next ? team.likeliestChanges() : team.habits()).stream())
              .toList();
      return HabitTables.habits(habits, names());
    }
  }

  @Command(
      name = "style",
      description =
          "Each team's shapes, with its share of the ball, directness and flanks in them.",
      footer = {"", "Example:", "  touchline formations style --team eastmere"})
  static final class Style extends Pooled {
    @Override
    Table table(FormationAnalysis analysis) {
      return HabitTables.style(teams(analysis), names());
    }
  }
}
