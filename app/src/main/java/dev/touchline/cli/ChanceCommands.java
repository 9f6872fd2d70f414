package dev.touchline.cli;

import dev.touchline.analysis.ChanceAnalysis;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.space.chance.ChangeEffect;
import dev.touchline.space.chance.Matchup;
import dev.touchline.space.chance.PairingChances;
import dev.touchline.space.chance.ShapeChances;
import dev.touchline.table.ChanceTables;
import dev.touchline.table.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands under {@code formations} that set shapes beside the chances of the same play. */
final class ChanceCommands {
  private ChanceCommands() {}

  abstract static class OnBothFeeds extends TableCommand {
    @Mixin MatchFilter filter = new MatchFilter();

    abstract Table table(ChanceAnalysis analysis, List<MatchSheet> matches);

    @Override
    final Table table() {
      List<MatchSheet> matches = filter.matches(this);
      if (matches.stream().noneMatch(ChanceAnalysis::hasBothFeeds)) {
        throw new RefusedException(
            "This needs tracking and events of the same match, and none of these has both.");
      }
      err().println("Minutes are of possession. These are what happened, not what a shape caused.");
      return table(new ChanceAnalysis(workspace()), matches);
    }
  }

  @Command(
      name = "chances",
      description = "Chances made in each attacking shape and conceded in each defending one.",
      footer = {"", "Example:", "  touchline formations chances --team eastmere"})
  static final class ByShape extends OnBothFeeds {
    @Override
    Table table(ChanceAnalysis analysis, List<MatchSheet> matches) {
      List<ShapeChances> shapes = ShapeChances.of(analysis.matchups(matches));
      return ChanceTables.byShape(filter.ofTeam(this, shapes, ShapeChances::team), names());
    }
  }

  @Command(
      name = "pairings",
      description = "Chances made by each attacking shape against each defending shape.",
      footer = {"", "Example:", "  touchline formations pairings --team eastmere --conceded"})
  static final class ByPairing extends OnBothFeeds {
    @Option(names = "--conceded", description = "With --team: its defence, not its attack.")
    private boolean conceded;

    @Override
    Table table(ChanceAnalysis analysis, List<MatchSheet> matches) {
      List<Matchup> matchups =
          filter.ofTeam(
              this, analysis.matchups(matches), conceded ? Matchup::defenders : Matchup::attackers);
      return ChanceTables.byPairing(PairingChances.of(matchups));
    }
  }

  @Command(
      name = "effects",
      description = "Chances made and conceded before and after each change of shape.",
      footer = {"", "Example:", "  touchline formations effects --team lowbridge"})
  static final class AroundChanges extends OnBothFeeds {
    @Override
    Table table(ChanceAnalysis analysis, List<MatchSheet> matches) {
      List<ChangeEffect> effects =
          filter.ofTeam(this, analysis.effects(matches), effect -> effect.change().team());
      return ChanceTables.aroundChanges(effects, names());
    }
  }
}
