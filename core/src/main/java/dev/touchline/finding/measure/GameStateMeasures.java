package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.ATTACK;
import static dev.touchline.finding.measure.Topic.DEFENCE;
import static dev.touchline.finding.measure.Unit.METRES;
import static dev.touchline.finding.measure.Unit.PERCENT;

import dev.touchline.event.Action;
import java.util.List;
import java.util.stream.Stream;

/** How a side plays when ahead and when behind. */
final class GameStateMeasures {
  private static final int AHEAD = 1;
  private static final int BEHIND = -1;

  private GameStateMeasures() {}

  static void declare(Definitions<SideEvents>.InArea area) {
    area.add(
            "possession_ahead",
            "Possession when ahead",
            PERCENT,
            "Their share of the passes while they lead.",
            side -> possession(side, AHEAD))
        .tells(Theme.POSSESSION)
        .above(
            ATTACK,
            "When ahead they keep the ball.",
            "If you fall behind you will have to press to get it back.")
        .below(
            DEFENCE,
            "When ahead they give up the ball.",
            "If you fall behind, stay patient: you will have it.");
    area.add(
        "possession_behind",
        "Possession when behind",
        PERCENT,
        "Their share of the passes while they trail.",
        side -> possession(side, BEHIND));
    area.add(
        "defensive_height_ahead",
        "Height of challenges when ahead",
        METRES,
        "The mean distance of their challenges from their own goal line while they lead.",
        side -> PressingMeasures.height(side, side.inState(side.challenges(), AHEAD)));
    area.add(
        "defensive_height_behind",
        "Height of challenges when behind",
        METRES,
        "The mean distance of their challenges from their own goal line while they trail.",
        side -> PressingMeasures.height(side, side.inState(side.challenges(), BEHIND)));
    area.add(
        "long_balls_behind",
        "Passes played long when behind",
        PERCENT,
        "The share of their passes that gain 30 m or more while they trail.",
        side ->
            Count.share(side.inState(side.passes(), BEHIND), SideEvents::isLongBall)
                .onlyIf(BuildUpMeasures.knowsWhereStrayPassesGo(side)));
  }

  private static Count possession(SideEvents side, int state) {
    List<Action> both =
        Stream.concat(side.passes().stream(), side.opponents().passes().stream()).toList();
    return Count.share(side.inState(both, state), pass -> pass.side() == side.side());
  }
}
