package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.ATTACK;
import static dev.touchline.finding.measure.Topic.DEFENCE;
import static dev.touchline.finding.measure.Topic.WEAKNESS;
import static dev.touchline.finding.measure.Unit.METRES;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers.Subtype;
import dev.touchline.possession.PossessionChain;
import dev.touchline.possession.Turnover;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The seconds after the ball changes sides, the contests for it, and play when ahead or behind. */
final class ContestMeasures {
  private static final int AHEAD = 1;
  private static final int BEHIND = -1;
  private static final double WIN_BACK_SECONDS = 10;

  private ContestMeasures() {}

  static void declare(Definitions<SideEvents> all) {
    transitions(all.in(Area.TRANSITIONS));
    duels(all.in(Area.DUELS));
    gameState(all.in(Area.GAME_STATE));
  }

  private static void transitions(Definitions<SideEvents>.InArea area) {
    area.add(
            "counter_attacks",
            "Counter-attacks, a match",
            PER_MATCH,
            "Balls won in their own half that reach the box or a shot within 15 s.",
            ContestMeasures::counterAttacks)
        .tells(Theme.COUNTER_ATTACKS)
        .above(
            ATTACK,
            "They break quickly.",
            "Keep a spare defender and a holding midfielder behind every attack.")
        .below(ATTACK, "They seldom break quickly.", "Both full-backs can go forward.");
    area.add(
            "forward_after_regain",
            "Regains played forward at once",
            PERCENT,
            "The share of the possessions won in open play whose first pass gains 10 m.",
            ContestMeasures::forwardAfterRegain)
        .tells(Theme.COUNTER_ATTACKS)
        .above(
            ATTACK,
            "On winning the ball they look forward at once.",
            "On losing it, block the forward pass first.")
        .below(
            ATTACK,
            "On winning the ball they make it safe first.",
            "Press that first pass, or use the time to get back.");
    area.add(
            "counter_attacks_against",
            "Counter-attacks against, a match",
            PER_MATCH,
            "Balls that opponents win in their own half and take to the box, or a shot, within 15 s.",
            side -> counterAttacks(side.opponents()))
        .tells(Theme.COUNTERS_AGAINST)
        .above(
            WEAKNESS,
            "They are open to the counter-attack.",
            "Leave a runner high, and play forward on winning the ball.")
        .below(
            DEFENCE,
            "They are seldom caught on the break.",
            "If the break is not on, keep the ball.");
    area.add(
            "counter_pressing",
            "Lost balls won straight back",
            PERCENT,
            "The share of the balls lost in the opponents' half that are won back within 10 s.",
            ContestMeasures::counterPressing)
        .tells(Theme.COUNTER_PRESSING)
        .above(
            DEFENCE,
            "They swarm the ball on losing it.",
            "Make the first pass after a regain away from the crowd.")
        .below(
            WEAKNESS,
            "They do not win lost balls back quickly.",
            "On winning it there is time to look up and find a runner.");
  }

  private static void duels(Definitions<SideEvents>.InArea area) {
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
    area.add(
            "fouls", "Fouls, a match", PER_MATCH, "Fouls that they commit.", ContestMeasures::fouls)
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
        ContestMeasures::cards);
  }

  private static void gameState(Definitions<SideEvents>.InArea area) {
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

  private static Count fouls(SideEvents side) {
    return side.perMatch(side.actions(Action.Type.FOUL)).onlyIf(side.recordsRestarts());
  }

  private static Count won(List<Action> duels) {
    return Count.share(
        SideEvents.where(duels, duel -> duel.result() != Action.Result.UNKNOWN),
        duel -> duel.result() == Action.Result.SUCCESS);
  }

  private static Count counterAttacks(SideEvents side) {
    return side.perMatch(counterShare(side).raising());
  }

  /** Of the possessions that reach the box or a shot, those that are counter-attacks. */
  static Count counterShare(SideEvents side) {
    record Attack(Action arrival, boolean isCounter) {}
    List<Attack> attacks = new ArrayList<>();
    for (PossessionChain chain : side.chains(any -> true)) {
      boolean wonDeep = chain.afterTurnover() && chain.first().x() < 0;
      chain.onBall().stream()
          .filter(
              action ->
                  action.type() == Action.Type.SHOT
                      || (action.result() == Action.Result.SUCCESS && side.endsInBox(action)))
          .findFirst()
          .map(
              arrival ->
                  new Attack(
                      arrival,
                      wonDeep
                          && arrival.seconds() - chain.first().seconds()
                              <= Turnover.COUNTER_SECONDS))
          .ifPresent(attacks::add);
    }
    return Count.share(attacks, Attack::isCounter, Attack::arrival);
  }

  private static Count forwardAfterRegain(SideEvents side) {
    List<Action> firstPasses = new ArrayList<>();
    for (PossessionChain chain : side.chains(PossessionChain::afterTurnover)) {
      chain.onBall().stream()
          .filter(action -> action.type() == Action.Type.PASS)
          .findFirst()
          .filter(pass -> !Float.isNaN(pass.endX()))
          .ifPresent(firstPasses::add);
    }
    return Count.share(firstPasses, SideEvents::goesForward);
  }

  private static Count counterPressing(SideEvents side) {
    record Loss(Action taken, boolean wonBack) {}
    List<PossessionChain> chains = side.everyChain();
    List<Loss> losses = new ArrayList<>();
    for (int index = 0; index + 1 < chains.size(); index++) {
      PossessionChain theirs = chains.get(index);
      PossessionChain next = chains.get(index + 1);
      if (theirs.side() != side.side() && theirs.afterTurnover() && theirs.first().x() < 0) {
        boolean wonBack =
            next.afterTurnover()
                && next.first().seconds() - theirs.first().seconds() <= WIN_BACK_SECONDS;
        losses.add(new Loss(wonBack ? next.first() : theirs.first(), wonBack));
      }
    }
    return Count.share(losses, Loss::wonBack, Loss::taken);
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
