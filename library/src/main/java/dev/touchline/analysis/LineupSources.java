package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;

import dev.touchline.formation.position.MatchPositions;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.goals.MatchCounts;
import dev.touchline.lineup.goals.SelectionModel;
import dev.touchline.lineup.prediction.StartModel;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.teamwork.MatchRuns;
import dev.touchline.teamwork.Metric;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.chemistry.Chemistry;
import dev.touchline.value.MatchValues;
import dev.touchline.value.PlayerModel;
import dev.touchline.workspace.Kept;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A baseline as selection reads it. Each kind of result is fetched in one pass, when first needed.
 */
final class LineupSources implements Lineups.Sources {
  private static final Kept<MatchCounts> COUNTS =
      new Kept<>("selection_counts", 1, MatchCounts.class);

  private final Baseline baseline;
  private final Function<MatchSheet, MatchPositions> positions;
  private final Function<MatchSheet, MatchCounts> counts;
  private final Function<MatchSheet, MatchValues> values;
  private final Function<MatchSheet, MatchRuns> runs;
  private final Once<SelectionModel> selectionModel;

  LineupSources(Baseline baseline) {
    this.baseline = baseline;
    List<MatchSheet> withEvents = MatchSheet.withEvents(baseline.matches());
    positions = fetched(baseline.matches(), matches -> baseline.formations().positions(matches));
    counts = fetched(withEvents, this::count);
    values = fetched(withEvents, matches -> baseline.values().values(matches));
    runs = fetched(withEvents, matches -> baseline.teamwork().runs(matches));
    selectionModel = new Once<>(() -> baseline.model(SelectionModels.SELECTION));
  }

  List<MatchCounts> count(List<MatchSheet> matches) {
    return baseline.keptFromActions(COUNTS, matches, MatchCounts::of);
  }

  MatchPositions positions(MatchSheet match) {
    return positions.apply(match);
  }

  @Override
  public MatchCounts counts(MatchSheet match) {
    return match.hasEvents() ? counts.apply(match) : MatchCounts.NONE;
  }

  @Override
  public MatchValues values(MatchSheet match) {
    return values.apply(match);
  }

  @Override
  public MatchRuns runs(MatchSheet match) {
    return runs.apply(match);
  }

  @Override
  public PlayerModel playerModel() {
    return baseline.values().playerModel();
  }

  @Override
  public SelectionModel selectionModel() {
    return selectionModel.get();
  }

  @Override
  public StartModel startModel() {
    return baseline.model(SelectionModels.STARTS);
  }

  @Override
  public OutcomeWeights weights() {
    return baseline.teamwork().weights(Metric.PASSES);
  }

  @Override
  public Chemistry chemistry() {
    return baseline.teamwork().chemistry();
  }

  private static <R> Function<MatchSheet, R> fetched(
      List<MatchSheet> matches, Function<List<MatchSheet>, List<R>> fetch) {
    Once<Map<MatchId, R>> results =
        new Once<>(() -> Remembered.byId(matches, fetch.apply(matches)));
    return match -> requireNonNull(results.get().get(match.id()));
  }
}
