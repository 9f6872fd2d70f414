package dev.touchline.cli;

import dev.touchline.analysis.TeamworkAnalysis;
import dev.touchline.history.Team;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.table.Table;
import dev.touchline.table.TeamworkTables;
import dev.touchline.teamwork.Chain;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PlayerValue;
import dev.touchline.teamwork.WeightLearning;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "teamwork",
    description = "Who combines with whom, from events.",
    footer = {"", "Example:", "  touchline teamwork pairs --team arsenal --top 10"},
    subcommands = {
      TeamworkCommand.Players.class,
      TeamworkCommand.Pairs.class,
      TeamworkCommand.Chains.class,
      TeamworkCommand.Chemistry.class,
      TeamworkCommand.Weights.class,
    })
final class TeamworkCommand {
  /** A ranking that can be narrowed to a match or a team, and cut short. */
  abstract static class Ranking extends TableCommand {
    @Mixin private MatchFilter filter = new MatchFilter();

    @Option(names = "--top", paramLabel = "N", description = "Only the best N rows.")
    private int top = Integer.MAX_VALUE;

    final <R> List<R> rows(
        BiFunction<TeamworkAnalysis, List<MatchSheet>, List<R>> ranking, Function<R, Team> owner) {
      requirePositive("--top", top);
      List<MatchSheet> matches = filter.matches(this);
      requireEvents(matches);
      List<R> rows = ranking.apply(new TeamworkAnalysis(workspace()), matches);
      return filter.ofTeam(this, rows, row -> owner.apply(row).id()).stream().limit(top).toList();
    }
  }

  static void requireEvents(List<MatchSheet> matches) {
    if (matches.stream().noneMatch(MatchSheet::hasEvents)) {
      throw new RefusedException("This needs events, and none of these matches has any.");
    }
  }

  @Command(
      name = "players",
      description = "Each player's centrality and frequency, weighted by how passages ended.",
      footer = {"", "Example:", "  touchline teamwork players --top 10"})
  static final class Players extends Ranking {
    @Override
    Table table() {
      return TeamworkTables.players(rows(TeamworkAnalysis::players, PlayerValue::team));
    }
  }

  @Command(
      name = "pairs",
      description = "Each pair's passes to each other, by how their passage ended.",
      footer = {"", "Example:", "  touchline teamwork pairs --team arsenal --top 10"})
  static final class Pairs extends Ranking {
    @Override
    Table table() {
      return TeamworkTables.pairs(rows(TeamworkAnalysis::pairs, PairValue::team));
    }
  }

  @Command(
      name = "chains",
      description = "The most valuable runs of three or more players.",
      footer = {"", "Example:", "  touchline teamwork chains --team arsenal --length 4"})
  static final class Chains extends Ranking {
    @Option(names = "--length", paramLabel = "N", description = "Players in a chain (default: 3).")
    private int length = 3;

    @Option(
        names = "--per-team",
        paramLabel = "N",
        description = "Chains of each team (default: 50).")
    private int perTeam = 50;

    @Override
    Table table() {
      requirePositive("--per-team", perTeam);
      return TeamworkTables.chains(
          rows((teamwork, matches) -> teamwork.chains(matches, length, perTeam), Chain::team));
    }
  }

  @Command(
      name = "chemistry",
      description = "Threat created per 90 shared minutes by every two teammates, met or not.",
      footer = {"", "Example:", "  touchline teamwork chemistry --min-minutes 900 --top 10"})
  static final class Chemistry extends TableCommand {
    @Option(names = "--team", paramLabel = "TEAM", description = "Only this team, by id or name.")
    private @Nullable String team;

    @Option(
        names = "--min-minutes",
        paramLabel = "M",
        description = "Only pairs who have shared this many.")
    private double minMinutes;

    @Option(names = "--top", paramLabel = "N", description = "Only the best N rows.")
    private int top = Integer.MAX_VALUE;

    @Override
    Table table() {
      requirePositive("--top", top);
      requireEvents(workspace().matches());
      List<TeamId> teams = team == null ? names().teams() : List.of(names().team(team));
      return TeamworkTables.chemistry(
          new TeamworkAnalysis(workspace())
              .chemistry(teams).stream()
                  .filter(pair -> pair.minutes() >= minMinutes)
                  .limit(top)
                  .toList());
    }
  }

  @Command(
      name = "weights",
      description = "What each ending of a passage is worth, as learnt from who won.",
      footer = {"", "Example:", "  touchline teamwork weights"})
  static final class Weights extends TableCommand {
    @Override
    Table table() {
      requireEvents(workspace().matches());
      List<WeightLearning.Weight> weights = new TeamworkAnalysis(workspace()).weightReport();
      if (Double.isNaN(weights.get(0).unconstrained().value())) {
        err()
            .println(
                "These are the defaults: learning needs "
                    + WeightLearning.MIN_MATCHES
                    + " matches with events and a score.");
      }
      return TeamworkTables.weights(weights);
    }
  }
}
