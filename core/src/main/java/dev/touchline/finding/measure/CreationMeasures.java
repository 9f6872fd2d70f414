package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.ATTACK;
import static dev.touchline.finding.measure.Unit.GOALS;
import static dev.touchline.finding.measure.Unit.GOALS_PER_MATCH;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.Line;
import dev.touchline.pitch.PenaltyArea;
import dev.touchline.pitch.Third;

/** The chances that a side makes, and how. */
final class CreationMeasures {
  private CreationMeasures() {}

  static void declare(Definitions<SideEvents>.InArea area) {
    area.add(
            "xg",
            "Expected goals, a match",
            GOALS_PER_MATCH,
            "The expected goals of their shots, without penalties.",
            CreationMeasures::expectedGoals)
        .tells(Theme.CREATING)
        .above(ATTACK, "They create a lot.", "An open match suits them: slow it down.")
        .below(ATTACK, "They create little.", "You can afford to commit players forward.");
    area.add(
            "shots",
            "Shots, a match",
            PER_MATCH,
            "Their shots, without penalties.",
            side -> side.perMatch(side.shots()))
        .tells(Theme.CREATING)
        .above(ATTACK, "They shoot often.", "Get out to the ball, and be first to rebounds.")
        .below(ATTACK, "They get few shots away.", "You can afford to commit players forward.");
    area.add(
            "xg_per_shot",
            "Expected goals of a shot",
            GOALS,
            "The mean expected goals of their shots, without penalties.",
            side -> Count.mean(side.shots(), side::expectedGoals))
        .tells(Theme.SHOT_SELECTION)
        .above(
            ATTACK,
            "They wait for a clear chance.",
            "Track the runs into the box rather than diving at the ball.")
        .below(ATTACK, "They settle for poor shots.", "Protect the box and let them shoot.");
    area.add(
            "long_shots",
            "Shots from outside the box",
            PERCENT,
            "The share of their shots that are struck outside the box.",
            CreationMeasures::longShots)
        .tells(Theme.SHOT_SELECTION)
        .above(
            ATTACK,
            "They shoot from distance more than most.",
            "Midfield must close the edge of the box.")
        .below(
            ATTACK,
            "They work the ball into the box before shooting.",
            "Hold your place in the box rather than rushing out.");
    area.add(
            "headed_shots",
            "Shots that are headers",
            PERCENT,
            "The share of their shots that are not struck with a foot.",
            CreationMeasures::headers)
        .tells(Theme.CROSSING)
        .above(
            ATTACK,
            "Many of their chances are headers.",
            "Stop the delivery, and match their height in the box.");
    area.add(
            "box_entries",
            "Entries into the box, a match",
            PER_MATCH,
            "Completed passes and carries in open play that enter the box.",
            side -> side.perMatch(side.boxEntries()))
        .tells(Theme.CREATING)
        .above(
            ATTACK, "They get into the box often.", "Midfield must follow runners all the way in.")
        .below(
            ATTACK,
            "They struggle to get into the box.",
            "Hold the edge of the box and give away no free kicks.");
    area.add(
            "crosses",
            "Crosses, a match",
            PER_MATCH,
            "Crosses attempted in open play, as the vendor marks them.",
            CreationMeasures::crosses)
        .tells(Theme.CROSSING)
        .above(ATTACK, "They cross often.", "Get out to the crosser, and cover the far post.")
        .below(ATTACK, "They seldom cross.", "Defend narrow: the flanks can be left to them.");
    area.add(
            "crossing_share",
            "Final-third passes that are crosses",
            PERCENT,
            "The share of their open-play passes from the final third that are crosses.",
            side ->
                Count.share(
                        side.passes(pass -> side.third(pass) == Third.FINAL),
                        CreationMeasures::isCross)
                    .onlyIf(side.records(CreationMeasures::isCross)))
        .tells(Theme.CROSSING)
        .above(
            ATTACK,
            "In the final third they look for the cross.",
            "Get out to the crosser, and cover the far post.")
        .below(
            ATTACK,
            "In the final third they combine rather than cross.",
            "Keep the gaps between defenders small, and watch the cut-back.");
    area.add(
            "crosses_left",
            "Crosses that come from their left",
            PERCENT,
            "The left's share of their crosses in open play.",
            side -> Count.share(side.passes(CreationMeasures::isCross), cross -> cross.y() > 0))
        .tells(Theme.FLANK)
        .above(
            ATTACK,
            "They cross from the left more than most.",
            "Double up on that side, and have your left back guard the far post.");
    area.add(
            "crosses_right",
            "Crosses that come from their right",
            PERCENT,
            "The right's share of their crosses in open play.",
            side -> Count.share(side.passes(CreationMeasures::isCross), cross -> cross.y() <= 0))
        .tells(Theme.FLANK)
        .above(
            ATTACK,
            "They cross from the right more than most.",
            "Double up on that side, and have your right back guard the far post.");
    area.add(
            "early_crosses",
            "Crosses from deep",
            PERCENT,
            "The share of their open-play crosses that are hit before the line of the box.",
            side ->
                Count.share(
                    side.passes(CreationMeasures::isCross),
                    cross -> !PenaltyArea.contains(cross.x(), 0, side.pitch())))
        .tells(Theme.CROSSING)
        .above(
            ATTACK,
            "They cross from deep more than most.",
            "Close the crosser before the box, and drop as the head goes down.")
        .below(
            ATTACK,
            "They get to the byline before crossing.",
            "A midfielder must guard the cut-back.");
    area.add(
            "forward_shots",
            "Shots taken by forwards",
            PERCENT,
            "Listed forwards' share of their shots, without penalties.",
            side -> side.shareBy(Line.ATTACK, side.shots()))
        .tells(Theme.SHOOTERS)
        .above(
            ATTACK,
            "They rely on their forwards for shots.",
            "Cut the supply to the front line and little else threatens.")
        .below(
            ATTACK,
            "Many of their shots come from behind the front line.",
            "Hand runners from midfield on clearly, or follow them.");
    area.add(
            "through_balls",
            "Through balls, a match",
            PER_MATCH,
            "Passes attempted in behind, as the vendor marks them.",
            CreationMeasures::throughBalls)
        .tells(Theme.RUNS_IN_BEHIND)
        .above(
            ATTACK,
            "They look for the pass in behind.",
            "With no pressure on the ball, the back line must drop.")
        .below(ATTACK, "They seldom pass in behind.", "The back line can hold higher.");
    area.add(
            "offsides",
            "Offsides, a match",
            PER_MATCH,
            "Offsides given against them.",
            CreationMeasures::offsides)
        .tells(Theme.RUNS_IN_BEHIND)
        .above(
            ATTACK,
            "Their forwards play on the last defender's shoulder.",
            "A disciplined line will catch them offside.");
  }

  static Count expectedGoals(SideEvents side) {
    return side.expectedGoalsPerMatch(side.shots());
  }

  private static Count longShots(SideEvents side) {
    return Count.share(
        SideEvents.where(side.shots(), shot -> !Float.isNaN(shot.x())),
        shot -> !side.isInBox(shot));
  }

  /** Some vendors do not tell the head from the rest of the body. */
  private static Count headers(SideEvents side) {
    return Count.share(
        SideEvents.where(side.shots(), shot -> shot.qualifiers().bodyPart() != null),
        shot ->
            shot.qualifiers().bodyPart() == Qualifiers.BodyPart.HEAD
                || shot.qualifiers().bodyPart() == Qualifiers.BodyPart.OTHER);
  }

  private static boolean isCross(Action pass) {
    return Qualifiers.yes(pass.qualifiers().isCross());
  }

  static Count crosses(SideEvents side) {
    return side.perMatch(side.passes(CreationMeasures::isCross))
        .onlyIf(side.records(action -> action.qualifiers().isCross() != null));
  }

  static Count throughBalls(SideEvents side) {
    return side.perMatch(side.passes(pass -> Qualifiers.yes(pass.qualifiers().isThroughBall())))
        .onlyIf(side.records(action -> action.qualifiers().isThroughBall() != null));
  }

  static Count offsides(SideEvents side) {
    return side.perMatch(side.actions(Action.Type.OFFSIDE)).onlyIf(side.recordsRestarts());
  }
}
