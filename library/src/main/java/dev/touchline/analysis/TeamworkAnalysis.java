package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.touchline.event.Action;
import dev.touchline.history.History;
import dev.touchline.history.MatchPlay;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.possession.Passage;
import dev.touchline.possession.Passages;
import dev.touchline.teamwork.Chain;
import dev.touchline.teamwork.Chains;
import dev.touchline.teamwork.MatchRuns;
import dev.touchline.teamwork.Metric;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.PairGoals;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PassNetwork;
import dev.touchline.teamwork.PlayCounter;
import dev.touchline.teamwork.PlayerCentrality;
import dev.touchline.teamwork.WeightLearning;
import dev.touchline.teamwork.chemistry.Chemistry;
import dev.touchline.teamwork.chemistry.ChemistryCheck;
import dev.touchline.teamwork.chemistry.ChemistryModel;
import dev.touchline.teamwork.chemistry.DefendingPairs;
import dev.touchline.teamwork.chemistry.Neighbours;
import dev.touchline.teamwork.chemistry.PairChemistry;
import dev.touchline.value.HalfSeasonCheck;
import dev.touchline.value.MatchModels;
import dev.touchline.value.MatchValues;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.ValuedMatch;
import dev.touchline.value.ValuedMove;
import dev.touchline.workspace.Kept;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Players, pairs and chains, best first, over the matches given. The paper's weights are learnt
 * from the whole baseline. Matches without events are passed over.
 */
public final class TeamworkAnalysis {
  private static final int SCOPES_HELD = 4;

  private final Baseline baseline;
  private final Remembered<MatchPlay> play = new Remembered<>(this::keptPlay);
  private final Remembered<MatchRuns> runs = new Remembered<>(this::keptRuns);
  private final Once<History> history;
  private final Map<Metric, OutcomeWeights> weights = new ConcurrentHashMap<>();
  private final Cache<List<MatchId>, Chemistry> chemistry =
      Caffeine.newBuilder().maximumSize(SCOPES_HELD).executor(Runnable::run).build();

  TeamworkAnalysis(Baseline baseline) {
    this.baseline = baseline;
    history = new Once<>(() -> historyOf(baseline.matches()));
  }

  private List<MatchPlay> keptPlay(List<MatchSheet> matches) {
    return baseline.keptFromActions(
        new Kept<>("teamwork", 2, MatchPlay.class),
        matches,
        (match, actions) -> PlayCounter.count(actions));
  }

  private List<MatchRuns> keptRuns(List<MatchSheet> matches) {
    ValueAnalysis values = baseline.values();
    MatchModels models = values.models();
    return baseline.keptFromActions(
        new Kept<>("passing_runs", 3, MatchRuns.class).given(models),
        matches,
        (match, stored) -> {
          List<Action> actions = values.framed(match, stored);
          return MatchRuns.of(actions, ValuedMove.among(actions, match.pitch(), models));
        });
  }

  /** Counts and values the matches' play ahead of need, as a cluster's workers do. */
  public void count(List<MatchSheet> matches) {
    List.of(play, runs).forEach(counts -> counts.of(MatchSheet.withEvents(matches)));
    baseline.values().values(matches);
  }

  /** Every match of the baseline with the summary of its events: what backtests replay. */
  public History history() {
    return history.get();
  }

  List<MatchRuns> runs(List<MatchSheet> matches) {
    return runs.of(matches);
  }

  public List<Passage> passages(MatchSheet match) {
    return Passages.split(baseline.actions(match));
  }

  public OutcomeWeights weights(Metric metric) {
    return weights.computeIfAbsent(
        metric, key -> new WeightLearning(key, history().matches()).weights());
  }

  /** Each metric's weights with their intervals. */
  public List<WeightLearning.Weight> weightReport() {
    return Stream.of(Metric.values())
        .flatMap(metric -> new WeightLearning(metric, history().matches()).report().stream())
        .toList();
  }

  /** By centrality. */
  public List<PlayerCentrality> players(List<MatchSheet> matches) {
    return ranked(
        matches,
        played -> new PassNetwork(played).players(weights(Metric.PASSES), weights(Metric.PASSAGES)),
        Comparator.comparingDouble(PlayerCentrality::centrality).reversed());
  }

  /** The paper's measure as a half-season alone gives it, so that it can be set beside values. */
  public ToDoubleFunction<PlayerValue> centralityPer90(HalfSeasonCheck.Half half) {
    History played = historyOf(half.matches().stream().map(ValuedMatch::sheet).toList());
    OutcomeWeights learnt = new WeightLearning(Metric.PASSES, played.matches()).weights();
    Map<TeamId, PassNetwork> networks = new HashMap<>();
    return player ->
        learnt.valueOf(
                networks
                    .computeIfAbsent(player.team(), team -> new PassNetwork(played.of(team)))
                    .centrality(player.player()))
            * 90
            / player.minutes();
  }

  /** Those with evidence first, and then by goals added. */
  public List<PairValue> pairs(List<MatchSheet> matches) {
    Function<MatchId, MatchValues> values = valuesOf(matches);
    return ranked(
        matches,
        played ->
            new PassNetwork(played).pairs(weights(Metric.PASSES), PairGoals.of(played, values)),
        Comparator.comparing(PairValue::established)
            .thenComparingDouble(PairValue::goalsAdded)
            .reversed());
  }

  /** Each team's best {@code perTeam} chains of {@code length} players, by goals added. */
  public List<Chain> chains(List<MatchSheet> matches, int length, int perTeam) {
    return chains(matches, length, perTeam, Chain.BY_GOALS);
  }

  public List<Chain> chains(
      List<MatchSheet> matches, int length, int perTeam, Comparator<Chain> order) {
    if (length < MatchRuns.SHORTEST_CHAIN) {
      throw new RefusedException("A chain has three or more players. For two, see the pairs.");
    }
    Function<MatchId, MatchRuns> runsOf = byId(matches, runs::of);
    return ranked(
        matches,
        played ->
            Chains.of(played, runsOf, length, weights(Metric.PASSES)).stream()
                .sorted(order)
                .limit(perTeam)
                .toList(),
        order);
  }

  /**
   * Every two players of a study's squads, whether or not they have played together: those with
   * evidence first. It is learnt from all the matches of the same seasons and dates.
   */
  public List<PairChemistry> chemistry(Study study) {
    Chemistry learnt = chemistryIn(study.peers());
    return study.teams().stream()
        .flatMap(team -> learnt.of(team).stream())
        .sorted(
            Comparator.comparing(PairChemistry::established)
                .thenComparingDouble(pair -> pair.per90().value())
                .reversed())
        .toList();
  }

  /** Likewise, for those who have defended side by side. */
  public List<Neighbours> neighbours(Study study) {
    List<MatchSheet> peers = study.peers();
    Set<TeamId> teams = Set.copyOf(study.teams());
    return new DefendingPairs(historyOf(peers).matches(), valuesOf(peers), chemistryModel())
        .all().stream().filter(pair -> teams.contains(pair.team())).toList();
  }

  /** How well chemistry foretells pairs that it has not seen, among some dated matches. */
  public List<ChemistryCheck.Result> checkChemistry(List<MatchSheet> matches) {
    return ChemistryCheck.run(
        historyOf(MatchSheet.withEvents(matches)).dated().matches(),
        valuesOf(matches),
        chemistryModel());
  }

  /** From the whole baseline. */
  public Chemistry chemistry() {
    return chemistryIn(baseline.matches());
  }

  /** From some of the baseline's matches alone, as a backtest needs it. */
  public Chemistry chemistryOf(List<PlayedMatch> known) {
    return new Chemistry(
        known, valuesOf(known.stream().map(PlayedMatch::sheet).toList()), chemistryModel());
  }

  private Chemistry chemistryIn(List<MatchSheet> matches) {
    return chemistry.get(
        matches.stream().map(MatchSheet::id).toList(),
        ids -> chemistryOf(historyOf(matches).matches()));
  }

  private ChemistryModel chemistryModel() {
    return baseline.model(ValueModels.CHEMISTRY);
  }

  Function<MatchId, MatchValues> valuesOf(List<MatchSheet> matches) {
    return byId(matches, baseline.values()::values);
  }

  private <R> List<R> ranked(
      List<MatchSheet> matches, Function<List<TeamMatch>, List<R>> ofTeam, Comparator<R> order) {
    History chosen = historyOf(MatchSheet.withEvents(matches));
    return chosen.teams().stream()
        .flatMap(team -> ofTeam.apply(chosen.of(team)).stream())
        .sorted(order)
        .toList();
  }

  History historyOf(List<MatchSheet> matches) {
    Function<MatchId, MatchPlay> playOf = byId(matches, play::of);
    return new History(
        matches.stream()
            .sorted(MatchSheet.BY_KICK_OFF)
            .map(
                match ->
                    new PlayedMatch(
                        match, match.hasEvents() ? playOf.apply(match.id()) : MatchPlay.NONE))
            .toList());
  }

  private static <R> Function<MatchId, R> byId(
      List<MatchSheet> matches, Function<List<MatchSheet>, List<R>> source) {
    List<MatchSheet> withEvents = MatchSheet.withEvents(matches);
    Map<MatchId, R> byId = Remembered.byId(withEvents, source.apply(withEvents));
    return match -> requireNonNull(byId.get(match));
  }
}
