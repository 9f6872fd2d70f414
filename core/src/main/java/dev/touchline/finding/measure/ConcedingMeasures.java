package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.DEFENCE;
import static dev.touchline.finding.measure.Topic.WEAKNESS;
import static dev.touchline.finding.measure.Unit.GOALS;
import static dev.touchline.finding.measure.Unit.GOALS_PER_MATCH;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;

import dev.touchline.pitch.Channel;

/** The chances that a side allows, and where they come from. */
final class ConcedingMeasures {
  private ConcedingMeasures() {}

  static void declare(Definitions<SideEvents>.InArea area) {
    area.add(
            "xg_against",
            "Expected goals against, a match",
            GOALS_PER_MATCH,
            "The expected goals of opponents' shots, without penalties.",
            side -> CreationMeasures.expectedGoals(side.opponents()))
        .tells(Theme.SOLIDITY)
        .above(
            WEAKNESS,
            "They give up a lot of chances.",
            "Be patient: get players into the box and the chances come.")
        .below(
            DEFENCE,
            "They give up very little.",
            "Chances will be few, so set pieces and breaks count for more.");
    area.add(
            "shots_against",
            "Shots against, a match",
            PER_MATCH,
            "Opponents' shots, without penalties.",
            side -> side.perMatch(side.opponents().shots()))
        .tells(Theme.SOLIDITY)
        .above(
            WEAKNESS,
            "They let opponents shoot.",
            "Shoot when it opens, and follow in for rebounds.")
        .below(
            DEFENCE,
            "They allow few shots.",
            "Chances will be few, so set pieces and breaks count for more.");
    area.add(
            "xg_per_shot_against",
            "Expected goals of a shot against",
            GOALS,
            "The mean expected goals of opponents' shots, without penalties.",
            side -> Count.mean(side.opponents().shots(), side::expectedGoals))
        .tells(Theme.SPACE_IN_BEHIND)
        .above(
            WEAKNESS,
            "When they are opened up, the chance is a good one.",
            "Look for the extra pass rather than the early shot.")
        .below(
            DEFENCE,
            "They keep opponents to poor shots.",
            "Do not settle for the shot that they offer.");
    area.add(
            "box_entries_against",
            "Entries into their box, a match",
            PER_MATCH,
            "Opponents' completed passes and carries in open play that enter the box.",
            side -> side.perMatch(side.opponents().boxEntries()))
        .tells(Theme.SOLIDITY)
        .above(
            WEAKNESS,
            "Opponents get into their box often.",
            "Send runners from midfield beyond the ball.")
        .below(DEFENCE, "They keep opponents out of their box.", "Attack before they are set.");
    area.add(
            "crosses_against",
            "Crosses against, a match",
            PER_MATCH,
            "Crosses that opponents attempt in open play.",
            side -> CreationMeasures.crosses(side.opponents()))
        .tells(Theme.CROSSES_AGAINST)
        .above(WEAKNESS, "They let crosses come in.", "Use the width, and fill the box.");
    area.add(
            "through_balls_against",
            "Through balls against, a match",
            PER_MATCH,
            "Passes that opponents attempt in behind, as the vendor marks them.",
            side -> CreationMeasures.throughBalls(side.opponents()))
        .tells(Theme.SPACE_IN_BEHIND)
        .above(
            WEAKNESS,
            "Opponents find passes in behind them.",
            "Pick runners, and release them early.");
    area.add(
            "long_entries_against",
            "Entries into their third by a long ball",
            PERCENT,
            "The share of opponents' entries into the final third that gain 30 m or more.",
            side -> Count.share(side.opponents().finalThirdEntries(), SideEvents::isLongBall))
        .tells(Theme.SPACE_IN_BEHIND)
        .above(
            WEAKNESS,
            "What gets through them is often a long ball.",
            "Go over the press early, to a runner in the channel.");
    area.add(
            "counter_share_against",
            "Attacks on their box that are counters",
            PERCENT,
            "The share of opponents' possessions that reach the box, or a shot, that are counter-attacks.",
            side -> TransitionMeasures.counterShare(side.opponents()))
        .tells(Theme.COUNTERS_AGAINST)
        .above(
            WEAKNESS,
            "When they are reached, it is often on the break.",
            "Leave a runner high, and play forward on winning the ball.");
    area.add(
            "set_piece_shots_against",
            "Shots against that come from set pieces",
            PERCENT,
            "The share of opponents' shots that follow a corner, long throw or attacking free kick.",
            side -> SetPieceMeasures.shareOfShots(side.opponents()))
        .tells(Theme.SET_PIECE_DEFENDING)
        .above(
            WEAKNESS,
            "Much of what they allow comes from set pieces.",
            "Play for corners and free kicks, and prepare a routine.");
    area.add(
            "attacked_left",
            "Opponents' attacks on their left",
            PERCENT,
            "The share of opponents' final-third passes that start in this team's left channel.",
            side -> ProgressionMeasures.channel(side.opponents(), Channel.RIGHT))
        .tells(Theme.WEAK_CHANNEL)
        .above(
            WEAKNESS,
            "Opponents use their left side more than is usual.",
            "Build your attacks on your right.");
    area.add(
            "attacked_centre",
            "Opponents' attacks through the middle",
            PERCENT,
            "The share of opponents' final-third passes that start in the middle channel.",
            side -> ProgressionMeasures.channel(side.opponents(), Channel.CENTRE))
        .tells(Theme.WEAK_CHANNEL)
        .above(
            WEAKNESS,
            "They let opponents play in the middle.",
            "Put an extra player between their lines.")
        .below(
            DEFENCE,
            "They close the middle and show opponents wide.",
            "Switch play quickly and overload a flank.");
    area.add(
            "attacked_right",
            "Opponents' attacks on their right",
            PERCENT,
            "The share of opponents' final-third passes that start in this team's right channel.",
            side -> ProgressionMeasures.channel(side.opponents(), Channel.LEFT))
        .tells(Theme.WEAK_CHANNEL)
        .above(
            WEAKNESS,
            "Opponents use their right side more than is usual.",
            "Build your attacks on your left.");
  }
}
