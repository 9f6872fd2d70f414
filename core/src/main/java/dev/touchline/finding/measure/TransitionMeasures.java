package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.ATTACK;
import static dev.touchline.finding.measure.Topic.DEFENCE;
import static dev.touchline.finding.measure.Topic.WEAKNESS;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;

import dev.touchline.event.Action;
import dev.touchline.possession.PossessionChain;
import dev.touchline.possession.Turnover;
import java.util.ArrayList;
import java.util.List;

/** What a side does in the seconds after it wins or loses the ball. */
final class TransitionMeasures {
  private static final double WIN_BACK_SECONDS = 10;

  private TransitionMeasures() {}

  static void declare(Definitions<SideEvents>.InArea area) {
    area.add(
            "counter_attacks",
            "Counter-attacks, a match",
            PER_MATCH,
            "Balls won in their own half that reach the box or a shot within 15 s.",
            TransitionMeasures::counterAttacks)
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
            TransitionMeasures::forwardAfterRegain)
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
            TransitionMeasures::counterPressing)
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
}
