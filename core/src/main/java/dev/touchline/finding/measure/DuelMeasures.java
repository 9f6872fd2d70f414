package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.ATTACK;
import static dev.touchline.finding.measure.Topic.DEFENCE;
import static dev.touchline.finding.measure.Topic.WEAKNESS;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers.Subtype;
import java.util.List;

/** A side's duels, fouls and cards. */
final class DuelMeasures {
  private DuelMeasures() {}

  static void declare(Definitions<SideEvents>.InArea area) {
    area.add(
            "aerial_duels",
            "Aerial duels, a match",
            PER_MATCH,
            "Contests for a ball in the air, as the vendor marks them.",
            side ->
                side.perMatch(side.actions(Subtype.AERIAL_DUEL))
                    .onlyIf(side.records(Subtype.AERIAL_DUEL)))
        .tells(Theme.AERIAL_DUELS)
        .above(
            ATTACK,
            "They turn matches into a contest in the air.",
            "Pick players who can head it, and others to gather the knock-downs.");
    area.add(
            "aerial_duels_won",
            "Aerial duels won",
            PERCENT,
            "Their share of the aerial duels that either side won.",
            side -> won(side.actions(Subtype.AERIAL_DUEL)))
        .tells(Theme.AERIAL_DUELS)
        .above(
            DEFENCE, "They are strong in the air.", "Keep the ball on the ground, and cross low.")
        .below(WEAKNESS, "They are weak in the air.", "Go long to a target, and cross high.");
    area.add(
            "tackles_won",
            "Tackles won",
            PERCENT,
            "Their share of their tackles that either side won.",
            side -> won(side.actions(Subtype.TACKLE)))
        .tells(Theme.GROUND_DUELS)
        .above(
            DEFENCE,
            "They are hard to beat one against one.",
            "Pass round them rather than dribbling.")
        .below(
            WEAKNESS,
            "They can be beaten one against one.",
            "Isolate your dribblers against them.");
    area.add("fouls", "Fouls, a match", PER_MATCH, "Fouls that they commit.", DuelMeasures::fouls)
        .tells(Theme.FOULS)
        .above(
            WEAKNESS,
            "They foul a lot.",
            "Run at them near the box, and have your free kicks ready.")
        .below(DEFENCE, "They seldom foul.", "Do not count on free kicks.");
    area.add(
            "fouls_won",
            "Fouls won, a match",
            PER_MATCH,
            "Fouls that their opponents commit.",
            side -> fouls(side.opponents()))
        .tells(Theme.FOULS_WON)
        .above(ATTACK, "They draw fouls.", "Stay on your feet, above all within reach of the box.");
    area.add(
        "cards",
        "Cards, a match",
        PER_MATCH,
        "Yellow and red cards shown to them.",
        DuelMeasures::cards);
  }

  private static Count fouls(SideEvents side) {
    return side.perMatch(side.actions(Action.Type.FOUL)).onlyIf(side.recordsRestarts());
  }

  private static Count won(List<Action> duels) {
    return Count.share(
        SideEvents.where(duels, duel -> duel.result() != Action.Result.UNKNOWN),
        duel -> duel.result() == Action.Result.SUCCESS);
  }

  private static Count cards(SideEvents side) {

    long timed =
        side.match().incidents().stream()
            .filter(one -> one.side() == side.side() && one.kind().isCard())
            .count();
    long untimed =
        side.match().details().untimed().stream()
            .filter(one -> one.side() == side.side() && one.kind().isCard())
            .count();
    return Count.of((double) (timed + untimed), side.matches());
  }
}
