package dev.touchline.cli;

import dev.touchline.analysis.WeaknessAnalysis;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.space.control.WeakZones;
import dev.touchline.space.disruption.ShotRisk;
import dev.touchline.space.disruption.TeamDisruption;
import dev.touchline.table.Table;
import dev.touchline.table.WeaknessTables;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands under {@code space} that set a team against its own defending shapes. */
final class WeaknessCommands {
  private WeaknessCommands() {}

  @Command(
      name = "weak-zones",
      description =
          "Where opponents control dangerous space against each defending shape, beside what other"
              + " teams give up, from a frame every 3 s.",
      footer = {"", "Example:", "  touchline space weak-zones --team highmoor"})
  static final class Zones extends TableCommand {
    private static final int ROWS_PER_SHAPE = 3;

    @Mixin private MatchFilter filter = new MatchFilter();

    @Option(names = "--all", description = "Every zone of the team's half, not just the worst.")
    private boolean all;

    @Override
    Table table() {
      List<WeakZones> shapes = new WeaknessAnalysis(workspace()).weakZones(filter.tracked(this));
      if (shapes.isEmpty()) {
        err().println("No shape was seen in enough possessions to judge.");
      } else if (workspace().matches().stream().filter(MatchSheet::hasTracking).count() == 1) {
        err().println("With one match in the workspace, each side's norm is just its opponent.");
      }
      return WeaknessTables.weakZones(
          filter.ofTeam(this, shapes, WeakZones::team),
          all ? Integer.MAX_VALUE : ROWS_PER_SHAPE,
          names());
    }
  }

  @Command(
      name = "disruption",
      description = "When a side was pulled furthest from its own shape, from a frame a second.",
      footer = {"", "Example:", "  touchline space disruption --team eastmere --by risk"})
  static final class Disruption extends TableCommand {
    private static final int ROWS_PER_TEAM = 5;

    enum By {
      MOMENT,
      TEAM,
      FRAME,
      RISK
    }

    @Mixin private MatchFilter filter = new MatchFilter();

    @Option(
        names = "--by",
        paramLabel = "ROW",
        description =
            "moment (default): the worst; team: a summary; frame: all through one match; risk: how"
                + " disruption goes with shots conceded.")
    private By by = By.MOMENT;

    @Option(names = "--all", description = "The worst moment of every attack, not just five.")
    private boolean all;

    @Override
    Table table() {
      return switch (by) {
        case MOMENT ->
            WeaknessTables.worstMoments(teams(), all ? Integer.MAX_VALUE : ROWS_PER_TEAM, names());
        case TEAM -> WeaknessTables.disruption(teams(), names());
        case FRAME -> frames();
        case RISK -> WeaknessTables.shotRisk(ShotRisk.of(teams()));
      };
    }

    private List<TeamDisruption> teams() {
      return filter.ofTeam(
          this,
          new WeaknessAnalysis(workspace()).disruption(filter.tracked(this)),
          TeamDisruption::team);
    }

    private Table frames() {
      List<MatchSheet> matches = filter.tracked(this);
      if (matches.size() > 1) {
        throw wrongUsage("--by frame needs --match");
      }
      MatchSheet match = matches.get(0);
      WeaknessAnalysis analysis = new WeaknessAnalysis(workspace());
      return WeaknessTables.strains(
          filter.ofTeam(this, List.of(Side.values()), side -> match.team(side).id()).stream()
              .map(side -> Map.entry(match.team(side).id(), analysis.strains(match, side)))
              .toList(),
          names());
    }
  }
}
