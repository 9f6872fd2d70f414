package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.ATTACK;
import static dev.touchline.finding.measure.Topic.WEAKNESS;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers.Subtype;
import dev.touchline.match.Line;
import dev.touchline.pitch.Channel;
import dev.touchline.pitch.Third;
import java.util.List;

/** How a side moves the ball towards goal, and where. */
final class ProgressionMeasures {
  /** Metres across the pitch that a switch of play covers. */
  private static final double SWITCH = 30;

  private ProgressionMeasures() {}

  static void declare(Definitions<SideEvents>.InArea area) {
    area.add(
            "directness",
            "Passing distance that goes forward",
            PERCENT,
            "The ground gained by passes in open play, out of their length.",
            ProgressionMeasures::directness)
        .tells(Theme.DIRECTNESS)
        .above(
            ATTACK,
            "They go forward at the first chance.",
            "Protect the space behind before stepping to the ball.")
        .below(
            ATTACK,
            "They circulate the ball before going forward.",
            "There is time to get into shape: shift across and wait for the pass inside.");
    area.add(
        "final_third_entries",
        "Entries into the final third, a match",
        PER_MATCH,
        "Completed passes and carries in open play that enter the final third.",
        side -> side.perMatch(side.finalThirdEntries()));
    area.add(
            "field_tilt",
            "Share of final-third passes",
            PERCENT,
            "Their share of both sides' passes from the final third.",
            side -> Count.against(finalThirdPasses(side), finalThirdPasses(side.opponents())))
        .tells(Theme.POSSESSION)
        .above(
            ATTACK,
            "They pin opponents back.",
            "Keep an outlet high, or the ball will keep coming back.")
        .below(
            ATTACK,
            "Their matches are played at their own end.",
            "Expect territory, and commit the full-backs with cover behind.");
    area.add(
            "attacks_left",
            "Final-third passes on their left",
            PERCENT,
            "The share of their final-third passes that start in the left third of the width.",
            side -> channel(side, Channel.LEFT))
        .tells(Theme.FLANK)
        .above(
            ATTACK,
            "They attack down their left more than most.",
            "Give your right back help, and break into the space that they leave there.");
    area.add(
            "attacks_centre",
            "Final-third passes in the middle",
            PERCENT,
            "The share of their final-third passes that start in the middle third of the width.",
            side -> channel(side, Channel.CENTRE))
        .tells(Theme.WIDTH)
        .above(
            ATTACK,
            "They play through the middle more than most.",
            "Stay narrow and show them outside.")
        .below(
            ATTACK,
            "They use the middle less than most.",
            "Use the touchline as a trap, and shift across early.");
    area.add(
            "attacks_right",
            "Final-third passes on their right",
            PERCENT,
            "The share of their final-third passes that start in the right third of the width.",
            side -> channel(side, Channel.RIGHT))
        .tells(Theme.FLANK)
        .above(
            ATTACK,
            "They attack down their right more than most.",
            "Give your left back help, and break into the space that they leave there.");
    area.add(
            "defenders_forward",
            "Final-third passes made by defenders",
            PERCENT,
            "Listed defenders' share of their open-play passes from the final third.",
            side -> side.shareBy(Line.DEFENCE, finalThirdPasses(side)))
        .tells(Theme.FULL_BACKS)
        .above(
            WEAKNESS,
            "Their defenders join the attack.",
            "Break into the channels that their full-backs leave.")
        .below(
            ATTACK,
            "Their defenders stay out of the final third.",
            "Your wingers can stay high, and your full-backs face one player, not two.");
    area.add(
            "switches",
            "Switches of play, a match",
            PER_MATCH,
            "Completed passes that cross 30 m of the width and end outside the box.",
            side -> side.perMatch(side.passes(pass -> isSwitch(pass) && !side.endsInBox(pass))))
        .tells(Theme.WIDTH)
        .above(ATTACK, "They switch play often.", "The far winger must not tuck in too far.");
    area.add(
            "take_ons",
            "Take-ons, a match",
            PER_MATCH,
            "Attempts to dribble past an opponent.",
            side ->
                side.perMatch(side.actions(Subtype.TAKE_ON)).onlyIf(side.records(Subtype.TAKE_ON)))
        .tells(Theme.DRIBBLING)
        .above(
            ATTACK, "They run at defenders.", "Stay on your feet and get a second player across.")
        .below(
            ATTACK,
            "They seldom take a defender on.",
            "Defenders can go tight and cut off the pass.");
  }

  /** The share of a side's passes in the final third that are played from a channel. */
  static Count channel(SideEvents side, Channel channel) {
    return Count.share(finalThirdPasses(side), pass -> side.channel(pass) == channel);
  }

  private static List<Action> finalThirdPasses(SideEvents side) {
    return side.passes(pass -> side.third(pass) == Third.FINAL);
  }

  private static boolean isSwitch(Action pass) {
    return pass.isCompletedPass() && Math.abs(pass.endY() - pass.y()) >= SWITCH;
  }

  private static Count directness(SideEvents side) {
    List<Action> passes = side.passes(pass -> !Float.isNaN(pass.x() + pass.endX()));
    double gained = 0;
    double travelled = 0;
    for (Action pass : passes) {
      double along = pass.endX() - pass.x();
      double across = pass.endY() - pass.y();
      gained += along;
      travelled += Math.sqrt(along * along + across * across);
    }
    Count forward =
        Count.share(passes, pass -> pass.endX() - pass.x() > Math.abs(pass.endY() - pass.y()));
    return new Count(gained, travelled, forward.raising(), forward.lowering());
  }
}
