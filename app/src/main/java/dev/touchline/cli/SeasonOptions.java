package dev.touchline.cli;

import dev.touchline.history.Scope;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where and as of when a question is asked. */
class SeasonOptions {
  @Option(names = "--competition", paramLabel = "NAME", description = "Only this competition.")
  private @Nullable String competition;

  @Option(
      names = "--season",
      paramLabel = "SEASON",
      description = "Such as 2020/2021. For one team, its latest by default.")
  private @Nullable String season;

  @Option(
      names = "--before",
      paramLabel = "DATE",
      description = "As of this day (YYYY-MM-DD): its matches and later ones are hidden.")
  private @Nullable LocalDate before;

  Scope scope() {
    return Scope.ALL.withCompetition(competition).withSeason(season).withBefore(before);
  }
}
