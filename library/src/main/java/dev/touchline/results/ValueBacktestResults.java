package dev.touchline.results;

import dev.touchline.analysis.Study;
import dev.touchline.teamwork.chemistry.ChemistryCheck;
import dev.touchline.value.HalfSeasonCheck;
import dev.touchline.value.ShotCheck;
import java.util.ArrayList;
import java.util.List;

/** What the values are worth. To test a model on matches that it has not seen, fit it on others. */
public final class ValueBacktestResults {
  public static final Result<ShotCheck.Score> SHOTS =
      Result.of(
          "backtest shots",
          "Expected goals without penalties, beside distance and angle and the vendor's.",
          Needs.EVENTS,
          (study, request) -> study.values().checkShots(study.matches()),
          new Columns<ShotCheck.Score>()
              .text("method", "", ShotCheck.Score::method)
              .count("shots", "", ShotCheck.Score::shots)
              .count("goals", "", ShotCheck.Score::goals)
              .number("xg", 1, "", ShotCheck.Score::xg)
              .number("log_loss", 4, "", ShotCheck.Score::logLoss)
              .estimate("gain", 3, "on distance and angle, as a share", ShotCheck.Score::gain));

  public static final Result<HalfSeasonCheck.Result> VALUES =
      Result.of(
          "backtest values",
          "Whether players' values repeat between half-seasons, and foretell goal difference.",
          Needs.EVENTS,
          (study, request) -> halfSeasons(study),
          new Columns<HalfSeasonCheck.Result>()
              .text("measure", "", HalfSeasonCheck.Result::measure)
              .count("players", "with 720 minutes in each half", HalfSeasonCheck.Result::players)
              .estimate(
                  "repeats", 2, "correlation within a position", HalfSeasonCheck.Result::repeats)
              .number(
                  "among_teammates",
                  2,
                  "the same within a team",
                  HalfSeasonCheck.Result::amongTeammates)
              .count("teams", "", HalfSeasonCheck.Result::teams)
              .estimate(
                  "foretells",
                  2,
                  "correlation of a team's sum with its later goal difference",
                  HalfSeasonCheck.Result::foretells));

  public static final Result<ChemistryCheck.Result> CHEMISTRY =
      BacktestResults.replay(
          "backtest chemistry",
          "How well chemistry predicts unseen pairs, and one half-season from the other.",
          (study, request) -> study.teamwork().checkChemistry(study.matches()),
          new Columns<ChemistryCheck.Result>()
              .text("trial", "", ChemistryCheck.Result::trial)
              .text("guess", "", ChemistryCheck.Result::guess)
              .count("pairs", "", ChemistryCheck.Result::pairs)
              .number("rmse", 4, "", ChemistryCheck.Result::rmse)
              .estimate("gain", 2, "on the mean, as a share", ChemistryCheck.Result::gain));

  static final List<Result<?>> ALL = List.of(SHOTS, VALUES, CHEMISTRY);

  private ValueBacktestResults() {}

  private static List<HalfSeasonCheck.Result> halfSeasons(Study study) {
    HalfSeasonCheck check = study.values().halfSeasons(study.matches());
    List<HalfSeasonCheck.Result> results = new ArrayList<>(check.results());
    results.add(check.of("centrality", study.teamwork()::centralityPer90));
    return results;
  }
}
