package dev.touchline.results;

import dev.touchline.analysis.ModelChoice;
import dev.touchline.analysis.ModelChoice.Entry;
import dev.touchline.analysis.ModelFitting.Fit;
import dev.touchline.models.Origin;
import java.util.List;

/** The columns of the {@code models} commands. */
public final class ModelResults {
  private static final Columns<Origin> SCORE =
      new Columns<Origin>()
          .text("measure", "lower is better", origin -> origin.heldOut().measure())
          .count("held_out", "matches", origin -> origin.heldOut().matches())
          .number("score", 4, "of a fit without them", origin -> origin.heldOut().score());

  private static final Columns<Origin> DATA =
      new Columns<Origin>()
          .date("last_day", "of the matches that it saw", Origin::lastDay)
          .text("data", "", Origin::describeData);

  public static final Columns<Entry> LIST =
      new Columns<Entry>()
          .text("model", "", entry -> entry.file().kind())
          .text("source", "shipped or own", entry -> entry.shipped() ? "shipped" : "own")
          .flag("in_use", "", Entry::inUse)
          .count("version", "", entry -> entry.file().version())
          .and(entry -> entry.file().origin(), SCORE)
          .and(entry -> entry.file().origin(), DATA)
          .text("settings", "", entry -> entry.file().origin().settings());

  public static final Columns<Fit> FITS =
      new Columns<Fit>()
          .text("model", "", fit -> fit.format().kind())
          .and(Fit::origin, SCORE)
          .number("shipped_score", 4, "on the same matches", Fit::shippedScore)
          .and(Fit::origin, DATA);

  /** For SQL and exports. The command is its own, since it needs no workspace. */
  static final List<Result<?>> ALL =
      List.of(
          Result.of(
              "models list",
              "Each fitted model with its origin, and which are in use.",
              Needs.NOTHING,
              (study, request) -> ModelChoice.list(study),
              LIST));

  private ModelResults() {}
}
