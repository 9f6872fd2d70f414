package dev.touchline.results;

import dev.touchline.analysis.FormationBacktest;
import dev.touchline.analysis.Study;
import dev.touchline.formation.accuracy.Accuracy;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** How well formations are read. */
public final class FormationBacktestResults {
  public static final Setting<String> LABELS =
      Setting.text(
          "--labels",
          "A file of starting formations to score against: columns date, team and formation.");

  private static final Columns<Accuracy> ACCURACY =
      new Columns<Accuracy>()
          .text("source", "what is scored", Accuracy::source)
          .text("against", "", Accuracy::against)
          .text("measure", "", Accuracy::measure)
          .count("cases", "", Accuracy::cases)
          .number("share", 3, "", Accuracy::share)
          .number("baseline", 3, "always giving the commonest answer", Accuracy::baseline);

  public static final Result<Accuracy> AGREEMENT =
      Result.of(
              "backtest formations",
              "How often shapes from actions agree with declarations and with tracking.",
              Needs.NOTHING,
              FormationBacktestResults::agreement,
              ACCURACY)
          .with(LABELS);

  public static final Result<Accuracy> PLANTED =
      Result.of(
          "backtest formations --planted",
          "How often tracking finds a change planted by splicing two teams' real play.",
          Needs.TRACKING,
          (study, request) -> new FormationBacktest(study).planted(),
          ACCURACY);

  static final List<Result<?>> ALL = List.of(AGREEMENT, PLANTED);

  private FormationBacktestResults() {}

  private static List<Accuracy> agreement(Study study, Request request) {
    FormationBacktest backtest = new FormationBacktest(study);
    Optional<Path> labels = request.find(LABELS).map(Path::of);
    List<Accuracy> rows = labels.map(backtest::against).orElseGet(backtest::agreement);
    if (rows.isEmpty()) {
      String lack =
          labels.isPresent()
              ? "none of its sides is in the file, by name and day"
              : "it has no declared formations or tracking to compare with";
      request.remark(study.seasons().get(0).competition().name() + " is not scored: " + lack + ".");
    }
    return rows;
  }
}
