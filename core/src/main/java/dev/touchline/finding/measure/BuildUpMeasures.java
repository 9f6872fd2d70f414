package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.ATTACK;
import static dev.touchline.finding.measure.Topic.WEAKNESS;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;
import static dev.touchline.finding.measure.Unit.RATIO;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.match.Line;
import dev.touchline.pitch.Channel;
import dev.touchline.pitch.Third;
import dev.touchline.possession.PossessionChain;
import java.util.List;

/** How a side keeps the ball and plays out from the back. */
final class BuildUpMeasures {
  /** Seconds. A longer wait between two passes is a gap in the feed. */
  private static final double LONGEST_ON_THE_BALL = 10;

  private BuildUpMeasures() {}

  static void declare(Definitions<SideEvents>.InArea area) {
    area.add(
            "possession",
            "Possession",
            PERCENT,
            "Their share of both sides' passes in open play.",
            side -> Count.against(side.passes(), side.opponents().passes()))
        .tells(Theme.POSSESSION)
        .above(
            ATTACK,
            "They keep the ball.",
            "Agree when to press and when to hold, and plan the first pass after winning it.")
        .below(
            ATTACK,
            "They play mostly without the ball.",
            "Prepare to break down a set defence, with cover left behind the ball.");
    area.add(
            "pass_completion",
            "Passes completed",
            PERCENT,
            "The share of their passes in open play that reach a team-mate.",
            side -> Count.share(side.passes(), Action::isCompletedPass))
        .tells(Theme.POSSESSION)
        .above(
            ATTACK,
            "They seldom give the ball away.",
            "Press on a trigger and together, or not at all.")
        .below(
            WEAKNESS,
            "Their passing is loose.",
            "Stay tight to receivers and be first to loose balls.");
    area.add(
            "passes_per_possession",
            "Passes in a possession",
            RATIO,
            "Passes in open play for each possession.",
            side ->
                new Count(
                    side.passes().size(),
                    side.chains(chain -> true).size(),
                    side.passes(),
                    List.of()))
        .tells(Theme.POSSESSION)
        .above(
            ATTACK,
            "They attack in long, patient moves.",
            "Keep the block's shape and do not chase alone.")
        .below(
            ATTACK,
            "Their moves are short.",
            "Survive the first few passes and the ball comes back.");
    area.add(
            "long_balls",
            "Passes played long",
            PERCENT,
            "The share of their passes in open play that gain 30 m or more.",
            side ->
                Count.share(side.passes(), SideEvents::isLongBall)
                    .onlyIf(knowsWhereStrayPassesGo(side)))
        .tells(Theme.DIRECTNESS)
        .above(
            ATTACK, "They play long.", "Drop early, contest the first ball and crowd the second.")
        .below(ATTACK, "They rarely play long.", "The back line can squeeze up behind a press.");
    area.add(
            "long_goal_kicks",
            "Goal kicks played long",
            PERCENT,
            "The share of their goal kicks that leave their own third.",
            side ->
                Count.share(
                    side.actions(
                        kick -> kick.restart() == Restart.GOAL_KICK && !Float.isNaN(kick.endX())),
                    kick -> Third.of(kick.endX(), side.pitch()) != Third.DEFENSIVE))
        .tells(Theme.GOAL_KICKS)
        .above(
            ATTACK,
            "They go long from goal kicks more than most.",
            "Do not waste players on a press: set up for the header and the second ball.")
        .below(
            ATTACK,
            "They play short from goal kicks more than most.",
            "Rehearse a press on their goal kicks.");
    area.add(
            "tempo",
            "Passes in a minute on the ball",
            RATIO,
            "Passes a minute, from the time between a completed pass and the next one.",
            BuildUpMeasures::tempo)
        .tells(Theme.TEMPO)
        .above(
            ATTACK,
            "They move the ball quickly.",
            "Anticipate the pass: arriving late only opens a gap.")
        .below(
            ATTACK,
            "They take their time on the ball.",
            "A slow pass or a heavy touch is the cue to press.");
    area.add(
            "keeper_passes",
            "Passes made by the goalkeeper",
            PERCENT,
            "The goalkeeper's share of their open-play passes from their own half.",
            side -> side.shareBy(Line.GOAL, side.passes(pass -> pass.x() < 0)))
        .tells(Theme.KEEPER)
        .above(
            ATTACK,
            "They go back to the goalkeeper often.",
            "Follow the back pass, and curve the run to force a kick to one side.")
        .below(
            ATTACK,
            "They seldom use the goalkeeper.",
            "A press need not spare a player for the goalkeeper.");
    area.add(
            "defender_passes",
            "Passes made by defenders",
            PERCENT,
            "Listed defenders' share of their passes in open play.",
            side -> side.shareBy(Line.DEFENCE, side.passes()))
        .tells(Theme.BUILDERS)
        .above(
            ATTACK,
            "Their defenders see a lot of the ball.",
            "Screen their midfield, and choose which defender to leave free.")
        .below(
            ATTACK,
            "Their defenders see little of the ball.",
            "Mark their deepest midfielder, and make the defenders play.");
    area.add(
            "build_up_left",
            "Wide build-up that is on their left",
            PERCENT,
            "The left's share of their passes from the outer channels of their own half.",
            side -> builtOn(side, Channel.LEFT))
        .tells(Theme.FLANK)
        .above(
            ATTACK,
            "Their build-up leans to their left.",
            "Close that side, and make them play out on their right.");
    area.add(
            "build_up_right",
            "Wide build-up that is on their right",
            PERCENT,
            "The right's share of their passes from the outer channels of their own half.",
            side -> builtOn(side, Channel.RIGHT))
        .tells(Theme.FLANK)
        .above(
            ATTACK,
            "Their build-up leans to their right.",
            "Close that side, and make them play out on their left.");
    area.add(
            "own_third_passes",
            "Passes made in their own third",
            PERCENT,
            "The share of their passes in open play that start in their own third.",
            side -> Count.share(side.passes(), pass -> side.third(pass) == Third.DEFENSIVE))
        .tells(Theme.LOSING_THE_BALL)
        .above(
            WEAKNESS,
            "Much of their passing is near their own goal.",
            "A high press wins the ball where it hurts.");
    area.add(
            "own_third_losses",
            "Balls lost in their own third, a match",
            PER_MATCH,
            "Possessions that opponents win in open play in this team's own third.",
            side -> PressingMeasures.highRegains(side.opponents()))
        .tells(Theme.LOSING_THE_BALL)
        .above(
            WEAKNESS,
            "They lose the ball near their own goal.",
            "Press their build-up, and shoot early on winning it.")
        .below(
            ATTACK,
            "They are seldom caught near their own goal.",
            "A high press is likely to cost more than it wins.");
  }

  /** Where only completed passes have an end, most long balls would be missed. */
  static boolean knowsWhereStrayPassesGo(SideEvents side) {
    return side.records(
        action ->
            action.type() == Action.Type.PASS
                && !action.isCompletedPass()
                && !Float.isNaN(action.endX()));
  }

  private static Count tempo(SideEvents side) {
    int passes = 0;
    double seconds = 0;
    for (PossessionChain chain : side.chains(any -> true)) {
      List<Action> own =
          SideEvents.where(chain.onBall(), action -> action.type() == Action.Type.PASS);
      for (int index = 1; index < own.size(); index++) {
        double wait = own.get(index).seconds() - own.get(index - 1).seconds();
        if (own.get(index - 1).isCompletedPass() && wait <= LONGEST_ON_THE_BALL) {
          passes++;
          seconds += wait;
        }
      }
    }
    return new Count(passes, seconds / 60, side.passes(), List.of());
  }

  private static Count builtOn(SideEvents side, Channel flank) {
    return Count.share(
        side.passes(pass -> pass.x() < 0 && side.channel(pass) != Channel.CENTRE),
        pass -> side.channel(pass) == flank);
  }
}
