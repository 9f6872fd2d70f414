package dev.touchline.results;

import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Study;
import dev.touchline.history.Tally;
import dev.touchline.history.Teammate;
import dev.touchline.teamwork.Chain;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PlayerValue;
import dev.touchline.teamwork.WeightLearning;
import dev.touchline.teamwork.chemistry.PairChemistry;
import java.util.List;

/** Players, pairs and chains, as the teamwork paper counts them. */
public final class TeamworkResults {
  public static final Setting<Integer> LENGTH =
      Setting.count("--length", 3, 0, "Players in a chain.");
  public static final Setting<Integer> PER_TEAM =
      Setting.count("--per-team", 50, 1, "Chains of each team.");
  public static final Setting<Double> SHARED_MINUTES =
      Setting.number("--min-minutes", 0.0, "Only pairs who have shared this many.");

  private static final Columns<Tally> BY_OUTCOME =
      new Columns<Tally>()
          .count("goal", "how many in passages that ended so", Tally::goal)
          .count("on_target", "", Tally::onTarget)
          .count("off_target", "", Tally::offTarget)
          .count("loss", "", Tally::loss);

  public static final Result<PlayerValue> PLAYERS =
      Result.of(
              "teamwork players",
              "Each player's centrality and frequency, weighted by how passages ended.",
              Needs.EVENTS,
              (study, request) -> study.teamwork().players(study.matches()),
              new Columns<PlayerValue>()
                  .teamId(row -> row.team().id())
                  .player(row -> row.player().id())
                  .number("minutes", 0, "", PlayerValue::minutes)
                  .number(
                      "centrality", 2, "weighted passes made and received", PlayerValue::centrality)
                  .number("frequency", 2, "weighted passages taken part in", PlayerValue::frequency)
                  .count("passes", "", PlayerValue::passes)
                  .teamName()
                  .vendor())
          .rankedBy("centrality");

  public static final Result<PairValue> PAIRS =
      Result.of(
              "teamwork pairs",
              "Each pair's passes to each other, by how their passage ended.",
              Needs.EVENTS,
              (study, request) -> study.teamwork().pairs(study.matches()),
              new Columns<PairValue>()
                  .teamId(row -> row.team().id())
                  .text("player_a", "", row -> row.first().id())
                  .text("player_b", "", row -> row.second().id())
                  .and(PairValue::passes, BY_OUTCOME)
                  .number("value", 2, "those counts, weighted", PairValue::value)
                  .playerName("name_a", row -> row.first().id())
                  .playerName("name_b", row -> row.second().id())
                  .number("minutes", 0, "shared", PairValue::minutes)
                  .teamName()
                  .vendor())
          .rankedBy("value");

  public static final Result<Chain> CHAINS =
      Result.of(
              "teamwork chains",
              "The most valuable runs of three or more players.",
              Needs.EVENTS,
              (study, request) ->
                  study
                      .teamwork()
                      .chains(study.matches(), request.get(LENGTH), request.get(PER_TEAM)),
              new Columns<Chain>()
                  .teamId(row -> row.team().id())
                  .playerIds(row -> row.players().stream().map(Teammate::id).toList())
                  .text(
                      "names",
                      "",
                      row -> row.players().stream().map(Teammate::name).collect(joining(" > ")))
                  .and(Chain::occurrences, BY_OUTCOME)
                  .number("value", 2, "those counts, weighted", Chain::value)
                  .teamName()
                  .vendor())
          .with(LENGTH, PER_TEAM)
          .rankedBy("value");

  public static final Result<PairChemistry> CHEMISTRY =
      Result.of(
              "teamwork chemistry",
              "Threat created per 90 shared minutes by every two teammates, met or not.",
              Needs.EVENTS,
              (study, request) ->
                  study.teamwork().chemistry(study.teams()).stream()
                      .filter(pair -> pair.minutes() >= request.get(SHARED_MINUTES))
                      .toList(),
              new Columns<PairChemistry>()
                  .teamId(row -> row.team().id())
                  .text("player_a", "", row -> row.first().id())
                  .text("player_b", "", row -> row.second().id())
                  .playerName("name_a", row -> row.first().id())
                  .playerName("name_b", row -> row.second().id())
                  .number("minutes", 0, "shared", PairChemistry::minutes)
                  .number("threat", 2, "created together", PairChemistry::threat)
                  .estimate("per_90", 3, "shrunk", PairChemistry::per90)
                  .number("typical", 3, "for their places", PairChemistry::typical)
                  .number("above_typical", 3, "", PairChemistry::aboveTypical)
                  .teamName()
                  .vendor())
          .with(SHARED_MINUTES)
          .rankedBy("per_90");

  public static final Result<WeightLearning.Weight> WEIGHTS =
      Result.of(
          "teamwork weights",
          "What each ending of a passage is worth, as learnt from who won.",
          Needs.EVENTS,
          TeamworkResults::weights,
          new Columns<WeightLearning.Weight>()
              .text("metric", "", WeightLearning.Weight::metric)
              .text("outcome", "", WeightLearning.Weight::outcome)
              .estimate("weight", 4, "a goal is 1", WeightLearning.Weight::weight)
              .estimate(
                  "unconstrained",
                  4,
                  "fitted with no order imposed",
                  WeightLearning.Weight::unconstrained));

  static final List<Result<?>> ALL = List.of(PLAYERS, PAIRS, CHAINS, CHEMISTRY, WEIGHTS);

  private TeamworkResults() {}

  private static List<WeightLearning.Weight> weights(Study study, Request request) {
    List<WeightLearning.Weight> weights = study.teamwork().weightReport();
    if (Double.isNaN(weights.get(0).unconstrained().value())) {
      request.remark(
          "These are the defaults: learning needs "
              + WeightLearning.MIN_MATCHES
              + " matches with events and a score.");
    }
    return weights;
  }
}
