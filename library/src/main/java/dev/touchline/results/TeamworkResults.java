package dev.touchline.results;

import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Study;
import dev.touchline.history.Tally;
import dev.touchline.history.Teammate;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.teamwork.Chain;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PlayerCentrality;
import dev.touchline.teamwork.WeightLearning;
import dev.touchline.teamwork.chemistry.Neighbours;
import dev.touchline.teamwork.chemistry.PairChemistry;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Players, pairs and chains, in goals and as the teamwork paper counts them. */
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

  public static final Result<PlayerCentrality> PLAYERS =
      Result.of(
              "teamwork players",
              "Each player's centrality and frequency, weighted by how passages ended.",
              Needs.EVENTS,
              (study, request) -> study.teamwork().players(study.matches()),
              new Columns<PlayerCentrality>()
                  .teamId(row -> row.team().id())
                  .player(row -> row.player().id())
                  .number("minutes", 0, "", PlayerCentrality::minutes)
                  .number(
                      "centrality",
                      2,
                      "weighted passes made and received",
                      PlayerCentrality::centrality)
                  .number(
                      "frequency",
                      2,
                      "weighted passages taken part in",
                      PlayerCentrality::frequency)
                  .count("passes", "", PlayerCentrality::passes)
                  .teamName()
                  .vendor())
          .rankedBy("centrality");

  public static final Result<PairValue> PAIRS =
      pairs(
              "goals",
              "Each pair's passes to each other: the goals that they added, and how their passages ended.")
          .rankedBy("goals_added");

  public static final Result<PairValue> PAIRS_BY_COUNTS =
      pairs("counts", "The same, ranked by the paper's weighted counts.").rankedBy("value");

  public static final Result<Chain> CHAINS =
      chains(
              "goals",
              "The runs of three or more players that added the most goals.",
              Chain.BY_GOALS)
          .rankedBy("goals_added");

  public static final Result<Chain> CHAINS_BY_COUNTS =
      chains("counts", "The best runs by the paper's weighted counts.", Chain.BY_COUNTS)
          .rankedBy("value");

  public static final Result<PairChemistry> CHEMISTRY =
      Result.of(
              "teamwork chemistry",
              "Goals added per 90 shared minutes by every two teammates, met or not.",
              Needs.EVENTS,
              (study, request) ->
                  study.teamwork().chemistry(study).stream()
                      .filter(pair -> pair.minutes() >= request.get(SHARED_MINUTES))
                      .toList(),
              TeamworkResults.<PairChemistry>twoOf(
                      row -> row.team().id(), row -> row.first().id(), row -> row.second().id())
                  .number("minutes", 0, "shared", PairChemistry::minutes)
                  .number("threat", 2, "goals added together", PairChemistry::threat)
                  .estimate("per_90", 3, "shrunk", PairChemistry::per90)
                  .number("typical", 3, "for their places", PairChemistry::typical)
                  .number("above_typical", 3, "", PairChemistry::aboveTypical)
                  .established(PairChemistry::established)
                  .teamName()
                  .vendor())
          .with(SHARED_MINUTES)
          .rankedBy("per_90");

  public static final Result<Neighbours> DEFENDING =
      Result.of(
              "teamwork defending",
              "Defensive chemistry: what neighbours keep opponents from making between them.",
              Needs.EVENTS,
              (study, request) ->
                  study.teamwork().neighbours(study).stream()
                      .filter(pair -> pair.minutes() >= request.get(SHARED_MINUTES))
                      .toList(),
              twoOf(Neighbours::team, Neighbours::first, Neighbours::second)
                  .number("minutes", 0, "side by side", Neighbours::minutes)
                  .number(
                      "prevented",
                      2,
                      "goals, against those opponents' usual",
                      Neighbours::prevented)
                  .estimate("per_90", 3, "shrunk", Neighbours::per90)
                  .number("above_team", 3, "their own part of it", Neighbours::aboveTeam)
                  .established(Neighbours::established)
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

  static final List<Result<?>> ALL =
      List.of(
          PLAYERS, PAIRS, PAIRS_BY_COUNTS, CHAINS, CHAINS_BY_COUNTS, CHEMISTRY, DEFENDING, WEIGHTS);

  private TeamworkResults() {}

  private static Result<PairValue> pairs(String order, String description) {
    return Result.of(
        "teamwork pairs --by " + order,
        description,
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
            .number("goals_added", 2, "by their passes in open play", PairValue::goalsAdded)
            .established(PairValue::established)
            .teamName()
            .vendor());
  }

  private static Result<Chain> chains(String order, String description, Comparator<Chain> best) {
    return Result.of(
            "teamwork chains --by " + order,
            description,
            Needs.EVENTS,
            (study, request) ->
                study
                    .teamwork()
                    .chains(study.matches(), request.get(LENGTH), request.get(PER_TEAM), best),
            new Columns<Chain>()
                .teamId(row -> row.team().id())
                .playerIds(row -> row.players().stream().map(Teammate::id).toList())
                .text(
                    "names",
                    "",
                    row -> row.players().stream().map(Teammate::name).collect(joining(" > ")))
                .and(Chain::occurrences, BY_OUTCOME)
                .number("value", 2, "those counts, weighted", Chain::value)
                .number("goals_added", 2, "from first pass to last", Chain::goalsAdded)
                .established(Chain::established)
                .teamName()
                .vendor())
        .with(LENGTH, PER_TEAM);
  }

  private static <R> Columns<R> twoOf(
      Function<R, TeamId> team, Function<R, PlayerId> first, Function<R, PlayerId> second) {
    return new Columns<R>()
        .teamId(team)
        .text("player_a", "", first::apply)
        .text("player_b", "", second::apply)
        .playerName("name_a", first)
        .playerName("name_b", second);
  }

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
