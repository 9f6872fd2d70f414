package dev.touchline.analysis;

import dev.touchline.value.HalfSeasonCheck;
import dev.touchline.value.ValuedMatch;
import static java.util.Objects.requireNonNull;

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
import dev.touchline.teamwork.MatchMoves;
import dev.touchline.teamwork.MatchRuns;
import dev.touchline.teamwork.Metric;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PassNetwork;
import dev.touchline.teamwork.PlayCounter;
import dev.touchline.teamwork.PlayerValue;
import dev.touchline.teamwork.WeightLearning;
import dev.touchline.teamwork.chemistry.Chemistry;
import dev.touchline.teamwork.chemistry.PairChemistry;
import dev.touchline.workspace.Kept;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Players, pairs and chains, best first, over the matches given. Weights, expected threat and
 * chemistry are always fitted on the whole baseline. Matches without events are passed over.
 */
public final class TeamworkAnalysis {
  private final Baseline baseline;
  private final Remembered<MatchPlay> play;
  private final Remembered<MatchRuns> runs;
  private final Remembered<MatchMoves> moves;
  private final Once<History> history;
  private final Once<Chemistry> chemistry;
  private final Map<Metric, OutcomeWeights> weights = new ConcurrentHashMap<>();

  TeamworkAnalysis(Baseline baseline) {
    this.baseline = baseline;
    play = kept("teamwork", MatchPlay.class, PlayCounter::count);
    runs = kept("passing_runs", MatchRuns.class, MatchRuns::of);
    moves = kept("ball_moves", MatchMoves.class, MatchMoves::of);
    history = new Once<>(() -> historyOf(baseline.matches()));
    chemistry = new Once<>(() -> new Chemistry(history().matches(), moves()));
  }

  private <R extends Record> Remembered<R> kept(
      String name, Class<R> type, Function<List<Action>, R> summary) {
    return new Remembered<>(
        matches ->
            baseline.keptFromActions(
                new Kept<>(name, 1, type), matches, (match, actions) -> summary.apply(actions)));
  }

  /** Counts the matches' passages and moves ahead of need, as a cluster's workers do. */
  public void count(List<MatchSheet> matches) {
    List.of(play, runs, moves).forEach(counts -> counts.of(MatchSheet.withEvents(matches)));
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
  public List<PlayerValue> players(List<MatchSheet> matches) {
    return ranked(
        matches,
        played -> new PassNetwork(played).players(weights(Metric.PASSES), weights(Metric.PASSAGES)),
        PlayerValue::centrality);
  }

  /** The paper's measure as a half-season alone gives it, so that it can be set beside values. */
  public ToDoubleFunction<dev.touchline.value.PlayerValue> centralityPer90(HalfSeasonCheck.Half half) {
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

  public List<PairValue> pairs(List<MatchSheet> matches) {
    return ranked(
        matches, played -> new PassNetwork(played).pairs(weights(Metric.PASSES)), PairValue::value);
  }

  /** Each team's best {@code perTeam} chains of {@code length} players. */
  public List<Chain> chains(List<MatchSheet> matches, int length, int perTeam) {
    if (length < MatchRuns.SHORTEST_CHAIN) {
      throw new RefusedException("A chain has three or more players. For two, see the pairs.");
    }
    Function<MatchId, MatchRuns> runsOf = byId(matches, runs);
    return ranked(
        matches,
        played -> Chains.best(played, runsOf, length, weights(Metric.PASSES), perTeam),
        Chain::value);
  }

  /** Every two players of the teams' squads, whether or not they have played together. */
  public List<PairChemistry> chemistry(List<TeamId> teams) {
    return teams.stream()
        .flatMap(team -> chemistry().of(team).stream())
        .sorted(Comparator.comparingDouble(pair -> -pair.per90().value()))
        .toList();
  }

  Chemistry chemistry() {
    return chemistry.get();
  }

  /** How the ball moved in any of the baseline's matches that has events. */
  public Function<MatchId, MatchMoves> moves() {
    return byId(baseline.matches(), moves);
  }

  private <R> List<R> ranked(
      List<MatchSheet> matches,
      Function<List<TeamMatch>, List<R>> ofTeam,
      ToDoubleFunction<R> value) {
    History chosen = historyOf(MatchSheet.withEvents(matches));
    return chosen.teams().stream()
        .flatMap(team -> ofTeam.apply(chosen.of(team)).stream())
        .sorted(Comparator.comparingDouble(value).reversed())
        .toList();
  }

  private History historyOf(List<MatchSheet> matches) {
    Function<MatchId, MatchPlay> playOf = byId(matches, play);
    return new History(
        matches.stream()
            .sorted(MatchSheet.BY_KICK_OFF)
            .map(
                match ->
                    new PlayedMatch(
                        match, match.hasEvents() ? playOf.apply(match.id()) : MatchPlay.NONE))
            .toList());
  }

  private static <R> Function<MatchId, R> byId(List<MatchSheet> matches, Remembered<R> source) {
    List<MatchSheet> withEvents = MatchSheet.withEvents(matches);
    List<R> results = source.of(withEvents);
    Map<MatchId, R> byId = new HashMap<>();
    for (int index = 0; index < results.size(); index++) {
      byId.put(withEvents.get(index).id(), results.get(index));
    }
    return match -> requireNonNull(byId.get(match));
  }
}
