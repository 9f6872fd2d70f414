package dev.touchline.results;

import dev.touchline.analysis.ChanceAnalysis;
import dev.touchline.analysis.Study;
import dev.touchline.formation.spell.Change;
import dev.touchline.space.chance.Attacks;
import dev.touchline.space.chance.Chances;
import dev.touchline.space.chance.ChangeEffect;
import dev.touchline.space.chance.PairingChances;
import dev.touchline.space.chance.ShapeChances;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shapes beside the chances of the same play. Rates are per minute of the attackers' possession.
 */
public final class ChanceResults {
  public static final Setting<Boolean> CONCEDED =
      Setting.flag("--conceded", "With --team: its defence, not its attack.");

  private static final Columns<Chances> CHANCES =
      new Columns<Chances>()
          .number("minutes", 1, "of possession", Chances::minutes)
          .count("shots", "", Chances::shots)
          .count("goals", "", Chances::goals)
          .number("xg", 2, "", Chances::expectedGoals)
          .number("shots_per_minute", 2, "", Chances::shotsPerMinute)
          .number("xg_per_minute", 3, "", Chances::expectedGoalsPerMinute);

  /** Chances made or conceded, before a change or after it. */
  public record AroundChange(Change change, String chances, String when, Attacks attacks) {}

  public static final Result<AroundChange> EFFECTS =
      Result.of(
          "formations effects",
          "Chances made and conceded before and after each change of shape.",
          Needs.EVENTS,
          (study, request) ->
              analysis(study, request).effects(study.matches()).stream()
                  .flatMap(ChanceResults::around)
                  .toList(),
          new Columns<AroundChange>()
              .team(row -> row.change.team())
              .matchId(row -> row.change.match())
              .moment(row -> row.change.at())
              .text("from", "", row -> row.change.from())
              .text("to", "", row -> row.change.to())
              .text("chances", "made or conceded", AroundChange::chances)
              .text("when", "before or after", AroundChange::when)
              .count("passes", "", row -> row.attacks.passes().size())
              .and(row -> row.attacks.chances(), CHANCES)
              .vendor());

  public static final Result<ShapeChances> BY_SHAPE =
      Result.of(
          "formations chances",
          "Chances made in each attacking shape and conceded in each defending one.",
          Needs.EVENTS,
          (study, request) -> ShapeChances.of(analysis(study, request).matchups(study.matches())),
          new Columns<ShapeChances>()
              .team(ShapeChances::team)
              .text("phase", "", ShapeChances::phase)
              .text("formation", "", ShapeChances::formation)
              .count("matches", "", ShapeChances::matches)
              .and(ShapeChances::chances, CHANCES)
              .vendor());

  public static final Result<PairingChances> PAIRINGS =
      Result.of(
              "formations pairings",
              "Chances made by each attacking shape against each defending shape.",
              Needs.EVENTS,
              (study, request) ->
                  PairingChances.of(
                      analysis(study, request).matchups(study.matches()).stream()
                          .filter(
                              met ->
                                  study
                                      .team()
                                      .map(
                                          (request.get(CONCEDED)
                                                  ? met.defenders()
                                                  : met.attackers())
                                              ::equals)
                                      .orElse(true))
                          .toList()),
              new Columns<PairingChances>()
                  .text("attacking", "", PairingChances::attackingShape)
                  .text("defending", "", PairingChances::defendingShape)
                  .count("matches", "", PairingChances::matches)
                  .and(PairingChances::chances, CHANCES))
          .with(CONCEDED);

  static final List<Result<?>> ALL = List.of(EFFECTS, BY_SHAPE, PAIRINGS);

  private ChanceResults() {}

  private static ChanceAnalysis analysis(Study study, Request request) {
    request.remark(
        "Open play only, and minutes are of possession. These are what happened, not what a shape caused.");
    return study.chances();
  }

  private static Stream<AroundChange> around(ChangeEffect effect) {
    return Stream.of(
        new AroundChange(effect.change(), "made", "before", effect.before().made()),
        new AroundChange(effect.change(), "made", "after", effect.after().made()),
        new AroundChange(effect.change(), "conceded", "before", effect.before().conceded()),
        new AroundChange(effect.change(), "conceded", "after", effect.after().conceded()));
  }
}
