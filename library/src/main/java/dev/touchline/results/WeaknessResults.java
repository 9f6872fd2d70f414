package dev.touchline.results;

import dev.touchline.analysis.Study;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Estimate;
import dev.touchline.space.control.WeakZones;
import dev.touchline.space.control.ZoneControl;
import dev.touchline.space.disruption.Disruption;
import dev.touchline.space.disruption.LapseCause;
import dev.touchline.space.disruption.ShotRisk;
import dev.touchline.space.disruption.TeamDisruption;
import dev.touchline.space.disruption.TeamDisruption.Lapse;
import java.util.Comparator;
import java.util.List;

/** A team against its own defending shapes: weak zones and disruption. */
public final class WeaknessResults {
  public static final Setting<Boolean> EVERY_ZONE =
      Setting.flag("--all", "Every zone of the team's half, not just the worst.");
  public static final Setting<Boolean> EVERY_ATTACK =
      Setting.flag("--all", "The worst moment of every attack, not just five.");

  private static final int ROWS_PER_SHAPE = 3;
  private static final int ROWS_PER_TEAM = 5;

  public static final Result<ItemOf<WeakZones, ZoneControl>> WEAK_ZONES =
      Result.of(
              "space weak-zones",
              "Where opponents control dangerous space against each defending shape, beside what other teams give up, from a frame every 3 s.",
              Needs.TRACKING,
              WeaknessResults::weakZones,
              new Columns<ItemOf<WeakZones, ZoneControl>>()
                  .team(row -> row.whole().team())
                  .text("formation", "", row -> row.whole().formation())
                  .count("possessions", "", row -> row.whole().possessions())
                  .and(row -> row.item().zone(), SpaceResults.ZONE)
                  .number("control", 2, "the opponents' share", row -> row.item().control())
                  .number("norm", 2, "", row -> row.item().norm())
                  .number(
                      "standard_error",
                      2,
                      "with the match as the unit",
                      row -> row.item().standardError())
                  .number("danger", 4, "the excess, weighted by threat", row -> row.item().danger())
                  .flag(
                      "weak",
                      "0.1 and three standard errors above the norm",
                      row -> row.item().weak())
                  .count("matches", "", row -> row.whole().matches())
                  .vendor())
          .with(EVERY_ZONE);

  public static final Result<Lapse> WORST_MOMENTS =
      Result.of(
              "space disruption --by moment",
              "When a side was pulled furthest from its own shape, from a frame a second.",
              Needs.TRACKING,
              (study, request) ->
                  teams(study).stream()
                      .flatMap(
                          team ->
                              team.worst().stream()
                                  .limit(
                                      request.get(EVERY_ATTACK)
                                          ? Integer.MAX_VALUE
                                          : ROWS_PER_TEAM))
                      .toList(),
              new Columns<Lapse>()
                  .team(Lapse::team)
                  .matchId(row -> row.match().id())
                  .moment(row -> row.peak().at())
                  .number("disruption_m", 1, "", row -> row.peak().metres())
                  .player(row -> row.peak().outOfPlace().player())
                  .number("out_of_place_m", 1, "", row -> row.peak().outOfPlace().metres())
                  .text("after", "what led to it", row -> row.peak().cause())
                  .count(
                      "shots",
                      "that followed",
                      row -> row.match().hasEvents() ? row.peak().shots() : null)
                  .number(
                      "xg",
                      2,
                      "",
                      row -> row.match().hasEvents() ? row.peak().expectedGoals() : Double.NaN)
                  .vendor())
          .with(EVERY_ATTACK);

  public static final Result<TeamDisruption> DISRUPTION =
      Result.of(
          "space disruption --by team",
          "A summary for each team.",
          Needs.TRACKING,
          (study, request) -> teams(study),
          new Columns<TeamDisruption>()
              .team(TeamDisruption::team)
              .count("matches", "", TeamDisruption::matches)
              .count("possessions", "", TeamDisruption::possessions)
              .number("disruption_m", 1, "", TeamDisruption::meanMetres)
              .number(
                  "worst_after_turnover",
                  2,
                  "share of the worst moments",
                  team -> team.shareOfWorst(LapseCause.TURNOVER))
              .number(
                  "worst_after_switch", 2, "", team -> team.shareOfWorst(LapseCause.SWITCH_OF_PLAY))
              .number("worst_after_run", 2, "", team -> team.shareOfWorst(LapseCause.RUN))
              .vendor());

  public static final Result<ItemOf<TeamId, Disruption>> FRAMES =
      Result.of(
          "space disruption --by frame",
          "All through one match.",
          Needs.TRACKING,
          WeaknessResults::frames,
          new Columns<ItemOf<TeamId, Disruption>>()
              .team(ItemOf::whole)
              .count("period", "", row -> row.item().at().period())
              .number("time_s", 1, "", row -> row.item().at().seconds())
              .number("disruption_m", 1, "", row -> row.item().metres())
              .text("player_id", "", row -> row.item().furthest().player())
              .number("out_of_place_m", 1, "", row -> row.item().furthest().metres())
              .vendor());

  /** One model of how disruption goes with shots. */
  public record Odds(String model, ShotRisk risk, Estimate perMetre) {}

  public static final Result<Odds> RISK =
      Result.of(
          "space disruption --by risk",
          "How disruption goes with shots conceded.",
          Needs.TRACKING,
          (study, request) -> {
            ShotRisk risk = ShotRisk.of(teams(study));
            return List.of(
                new Odds("ball equally far from goal", risk, risk.oddsPerMetre()),
                new Odds("unadjusted", risk, risk.unadjusted()));
          },
          new Columns<Odds>()
              .text("model", "", Odds::model)
              .count("attacks", "", row -> row.risk.attacks())
              .count("with_shot", "", row -> row.risk.shots())
              .number("odds_per_metre", 2, "", row -> row.perMetre.value())
              .number("low", 2, "", row -> row.perMetre.low())
              .number("high", 2, "", row -> row.perMetre.high()));

  static final List<Result<?>> ALL = List.of(WEAK_ZONES, WORST_MOMENTS, DISRUPTION, FRAMES, RISK);

  private WeaknessResults() {}

  private static List<TeamDisruption> teams(Study study) {
    List<TeamId> asked = study.teams();
    return study.weakness().disruption(study.matches()).stream()
        .filter(team -> asked.contains(team.team()))
        .toList();
  }

  /** Each shape's weak zones, and then its next most dangerous until it has enough rows. */
  private static List<ItemOf<WeakZones, ZoneControl>> weakZones(Study study, Request request) {
    List<WeakZones> shapes = study.weakness().weakZones(study.matches());
    if (shapes.isEmpty()) {
      request.remark("No shape was seen in enough possessions to judge.");
    } else if (MatchSheet.withTracking(study.baseline().matches()).size() == 1) {
      request.remark("With one match in the competition, each side's norm is just its opponent.");
    }
    int atLeast = request.get(EVERY_ZONE) ? Integer.MAX_VALUE : ROWS_PER_SHAPE;
    return ItemOf.all(
        shapes,
        shape ->
            shape.zones().stream()
                .sorted(
                    Comparator.comparing(ZoneControl::weak)
                        .thenComparingDouble(ZoneControl::danger)
                        .reversed())
                .limit(Math.max(atLeast, shape.weak().size()))
                .toList());
  }

  private static List<ItemOf<TeamId, Disruption>> frames(Study study, Request request) {
    List<MatchSheet> matches = MatchSheet.withTracking(study.matches());
    if (matches.size() > 1) {
      throw new RefusedException("--by frame needs --match.");
    }
    MatchSheet match = matches.get(0);
    return ItemOf.all(
        List.of(match.home().id(), match.away().id()),
        team -> study.weakness().disruptionByFrame(match, match.sideOf(team).orElseThrow()));
  }
}
