package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.DEFENCE;
import static dev.touchline.finding.measure.Topic.WEAKNESS;
import static dev.touchline.finding.measure.Unit.METRES;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;
import static dev.touchline.finding.measure.Unit.RATIO;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers.Subtype;
import dev.touchline.match.Line;
import dev.touchline.pitch.Third;
import dev.touchline.possession.PossessionChain;
import dev.touchline.possession.Turnover;
import java.util.List;

/** Where and how hard a side goes after the ball. */
final class PressingMeasures {
  /** PPDA counts the three fifths of the pitch that are furthest from the pressing side's goal. */
  private static final double PRESSING_ZONE = 0.6;

  private PressingMeasures() {}

  static void declare(Definitions<SideEvents> all) {
    pressing(all.in(Area.PRESSING));
    block(all.in(Area.BLOCK));
  }

  private static void pressing(Definitions<SideEvents>.InArea area) {
    area.add(
            "ppda",
            "Passes allowed for each challenge (PPDA)",
            RATIO,
            "Opponents' passes for each tackle won, interception or foul, in the 60% of the pitch furthest from this team's goal.",
            PressingMeasures::passesPerChallenge)
        .tells(Theme.PRESSING)
        .above(
            DEFENCE,
            "They let opponents have the ball.",
            "Your centre-backs have time: step in with it and pick the pass.")
        .below(
            DEFENCE,
            "They press hard.",
            "Rehearse the way out, and keep the ball over the press as an option.");
    area.add(
            "high_regains",
            "Balls won in the final third, a match",
            PER_MATCH,
            "Possessions won in open play in the final third.",
            PressingMeasures::highRegains)
        .tells(Theme.PRESSING)
        .above(DEFENCE, "They win the ball high up.", "Take no risks in your own third.")
        .below(DEFENCE, "They seldom win the ball high up.", "It is safe to build from the back.");
    area.add(
            "build_up_allowed",
            "Opponents' own-half passes completed",
            PERCENT,
            "The share of opponents' open-play passes from their own half that are completed.",
            side ->
                Count.share(side.opponents().passes(pass -> pass.x() < 0), Action::isCompletedPass))
        .tells(Theme.PRESSING)
        .above(
            DEFENCE,
            "They do not disturb the build-up.",
            "Build from the back, and draw their forwards out.")
        .below(
            DEFENCE,
            "They force mistakes in the build-up.",
            "Give the player on the ball two short options, or go long early.");
    area.add(
            "long_balls_forced",
            "Opponents' passes played long",
            PERCENT,
            "The share of opponents' passes in open play that gain 30 m or more.",
            side ->
                Count.share(side.opponents().passes(), SideEvents::isLongBall)
                    .onlyIf(BuildUpMeasures.knowsWhereStrayPassesGo(side)))
        .tells(Theme.PRESSING)
        .above(
            DEFENCE,
            "They make opponents go long.",
            "Pick a forward who can hold it up, and play for the second ball.");
    area.add(
            "forward_challenges",
            "Challenges made by forwards",
            PERCENT,
            "Listed forwards' share of their tackles, interceptions and fouls.",
            side ->
                side.shareBy(Line.ATTACK, side.challenges()).onlyIf(side.records(Subtype.TACKLE)))
        .tells(Theme.FORWARDS_DEFENDING)
        .above(
            DEFENCE,
            "Their forwards do their share of the defending.",
            "Your holding midfielder will be caught from behind: move it on early.")
        .below(
            WEAKNESS,
            "Their forwards do little defending.",
            "A defender who steps in with the ball makes an extra player.");
    area.add(
            "high_pressures",
            "Pressures in the final third, a match",
            PER_MATCH,
            "Times that they close down in the final third, where the vendor records it.",
            side ->
                side.perMatch(
                        side.actions(
                            action ->
                                action.type() == Action.Type.PRESSURE
                                    && Turnover.isHigh(action.x(), side.pitch())))
                    .onlyIf(side.records(action -> action.type() == Action.Type.PRESSURE)))
        .tells(Theme.PRESSING)
        .above(
            DEFENCE,
            "Their forwards close down your defenders.",
            "Use the goalkeeper as the spare player.")
        .below(
            DEFENCE,
            "Their forwards leave your defenders alone.",
            "Your centre-backs have time: step in with it and pick the pass.");
  }

  private static void block(Definitions<SideEvents>.InArea area) {
    area.add(
            "defensive_height",
            "Height of their challenges",
            METRES,
            "The mean distance of tackles, interceptions and fouls from their own goal line.",
            side -> height(side, side.challenges()))
        .tells(Theme.LINE_HEIGHT)
        .above(
            DEFENCE,
            "They defend high up the pitch.",
            "The space is behind them: beat the first line and run.")
        .below(
            DEFENCE,
            "They defend in a low block.",
            "There is no room behind: use width, quick switches and shots from the edge.");
    area.add(
            "deep_regains",
            "Balls won back in their own third",
            PERCENT,
            "The share of the possessions won in open play that are won in their own third.",
            side ->
                Count.share(
                    side.chains(PossessionChain::afterTurnover),
                    chain -> side.third(chain.first()) == Third.DEFENSIVE,
                    PossessionChain::first))
        .tells(Theme.LINE_HEIGHT)
        .above(
            DEFENCE,
            "They sit in a low block and win the ball deep.",
            "There is no room behind: use width, quick switches and shots from the edge.")
        .below(
            DEFENCE,
            "They win the ball back further forward than most.",
            "The space is behind them: beat the first line and run.");
    area.add(
            "offsides_won",
            "Opponents caught offside, a match",
            PER_MATCH,
            "Offsides given against their opponents.",
            side -> CreationMeasures.offsides(side.opponents()))
        .tells(Theme.OFFSIDE_LINE)
        .above(
            DEFENCE,
            "Their back line steps up for offside.",
            "Run from deep, not from the last line.")
        .below(
            DEFENCE,
            "Their back line drops rather than playing offside.",
            "The space is in front of it: come short and turn.");
    area.add(
            "clearances",
            "Clearances, a match",
            PER_MATCH,
            "Clearances, as the vendor marks them.",
            side -> side.perMatch(side.actions(Action.Type.CLEARANCE)))
        .tells(Theme.CROSSES_AGAINST)
        .above(
            DEFENCE,
            "They clear their lines rather than play out.",
            "Ring the box to collect the second ball.");
    area.add(
            "blocked_shots",
            "Opponents' shots blocked",
            PERCENT,
            "The share of opponents' shots that are blocked.",
            side ->
                Count.share(
                    side.opponents().shots(), shot -> shot.result() == Action.Result.BLOCKED))
        .tells(Theme.COMPACTNESS)
        .above(
            DEFENCE,
            "They get bodies in the way of shots.",
            "Move the ball once more before shooting.");
  }

  static Count highRegains(SideEvents side) {
    return side.perMatch(
        side.chains(chain -> chain.isHighRegain(side.pitch())).stream()
            .map(PossessionChain::first)
            .toList());
  }

  static Count height(SideEvents side, List<Action> challenges) {
    return Count.mean(challenges, side::height).onlyIf(side.records(Subtype.TACKLE));
  }

  private static Count passesPerChallenge(SideEvents side) {
    double reach = PRESSING_ZONE * side.pitch().length();
    List<Action> allowed = side.opponents().passes(pass -> side.height(pass) < reach);
    List<Action> challenges =
        SideEvents.where(
            side.challenges(),
            one ->
                side.pitch().length() - side.height(one) < reach
                    && (one.type() != Action.Type.DUEL || one.result() == Action.Result.SUCCESS));
    return new Count(allowed.size(), challenges.size(), allowed, challenges)
        .onlyIf(side.records(Subtype.TACKLE));
  }
}
