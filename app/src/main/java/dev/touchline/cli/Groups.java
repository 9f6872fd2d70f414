package dev.touchline.cli;

import picocli.CommandLine.Command;

/** The commands that only gather others. Their tables come from the results' declarations. */
final class Groups {
  private Groups() {}

  @Command(name = "matches", description = "List the matches in the workspace.")
  static final class Matches {}

  @Command(
      name = "quality",
      description = "Show what was read, inferred and dropped, match by match.")
  static final class Quality {}

  @Command(
      name = "values",
      description = "What shots, actions and players are worth in goals, from events.",
      footer = {"", "Example:", "  touchline values players --position striker --top 10"})
  static final class Values {}

  @Command(
      name = "teamwork",
      description = "Who combines with whom, from events.",
      footer = {"", "Example:", "  touchline teamwork pairs --team arsenal --top 10"})
  static final class Teamwork {}

  @Command(
      name = "teams",
      description = "Teams against their competition: profiles, set pieces and findings.",
      footer = {"", "Example:", "  touchline teams findings --team burnley --last 6"})
  static final class Teams {}

  @Command(
      name = "backtest",
      description =
          "Measure each method on the workspace, using only matches that kicked off earlier.",
      footer = {"", "Example:", "  touchline backtest lineups --pool known"})
  static final class Backtest {}

  @Command(
      name = "recruit",
      description = "Who plays alike, and who would improve a side, across every league in scope.",
      footer = {"", "Example:", "  touchline recruit similar --player kante --max-age 24"})
  static final class Recruit {}
}
