package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.pitch.PenaltyArea;
import dev.touchline.value.Spells.Spell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shares one match's threat and chances among the players who made and allowed them. */
final class Crediting {
  /** Of a completed pass's gain. The passer has the rest. */
  private static final double RECEIVERS_SHARE = 0.3;

  /** Of a shot's expected goals. Whoever set it up has the rest. */
  private static final double SHOOTERS_SHARE = 0.75;

  /** A loss, or a set piece that fails, is as much the teammates' and the opponents' doing. */
  private static final double OWN_SHARE = 0.5;

  /** Seconds after a set piece in which a shot is credited to it rather than to open play. */
  private static final double SET_PIECE_SECONDS = 8;

  private final MatchSheet match;
  private final List<Action> actions;
  private final MatchModels models;
  private final StateRegression usualLoss;
  private final Spells spells;
  private final List<Ledger> ledgers = new ArrayList<>();
  private final List<Defending> defences = new ArrayList<>();
  private @Nullable Action setPiece;

  Crediting(MatchSheet match, List<Action> actions, MatchPositions positions, MatchModels models) {
    this.match = match;
    this.actions = actions;
    this.models = models;
    usualLoss = StateRegression.usualLossOf(models.possession());
    spells = new Spells(match, actions);
    for (Side side : Side.values()) {
      Ledger ledger = new Ledger(side, match.team(side), positions);
      ledgers.add(ledger);
      defences.add(new Defending(ledger, spells.all(), actions));
    }
  }

  MatchValues result() {
    if (!spells.all().isEmpty()) {
      List<Shot> shots = models.shots().shots(actions, match.pitch());
      ValuedMove.among(actions, match.pitch(), shots, models.possession()).forEach(this::credit);
      creditShots(shots);
      defences.forEach(defence -> defence.settle(models.possession().usualDanger()));
    }
    return new MatchValues(
        ledger(Side.HOME).result(spells.all()), ledger(Side.AWAY).result(spells.all()));
  }

  private void credit(ValuedMove move) {
    Action action = move.action();
    if (move.move().kind() == StateChange.Kind.DEFENCE || action.restart() == Restart.PENALTY) {
      return;
    }
    int index = spells.of(action);
    Spell spell = spells.all().get(index);
    Ledger ledger = ledger(action.side());
    int player = ledger.numberOf(action.player());
    if (action.restart() != Restart.NONE) {
      boolean attacking =
          action.restart() == Restart.CORNER
              || (action.restart() == Restart.FREE_KICK && action.x() > 0);
      setPiece = attacking ? action : null;
    }
    boolean fromSetPiece = followsSetPiece(action);
    if (move.move().kind() == StateChange.Kind.SHOT) {
      ValuePart part = fromSetPiece ? ValuePart.SET_PIECES : ValuePart.FINISHING_POSITIONS;
      ledger.add(player, part, SHOOTERS_SHARE * move.after(), spell);
      defence(action.side().opponent()).concede(index, move.move(), move.after());
      return;
    }
    ValuePart assist = fromSetPiece ? ValuePart.SET_PIECES : ValuePart.CREATING;
    ledger.add(player, assist, (1 - SHOOTERS_SHARE) * move.chance(), spell);
    if (move.isOpenPlay()) {
      creditOpenPlay(move, ledger, player, spell);
      defence(action.side().opponent()).concede(index, move.move(), move.gain());
    } else if (fromSetPiece) {
      ledger.add(player, ValuePart.SET_PIECES, OWN_SHARE * move.change(), spell);
    }
  }

  private boolean followsSetPiece(Action action) {
    return setPiece != null
        && setPiece.side() == action.side()
        && setPiece.period() == action.period()
        && action.seconds() - setPiece.seconds() <= SET_PIECE_SECONDS;
  }

  private void creditOpenPlay(ValuedMove move, Ledger ledger, int player, Spell spell) {
    GoalView end = move.move().to().place();
    boolean intoBox =
        PenaltyArea.contains(match.pitch().length() / 2 - end.depth(), end.left(), match.pitch());
    int receiver =
        move.isCompletedPass() ? ledger.numberOf(move.action().recipient()) : Ledger.NOBODY;
    double received = receiver == Ledger.NOBODY ? 0 : RECEIVERS_SHARE * move.gain();
    double loss = Math.max(0, -move.change());
    ledger.addThreat(move.gain());
    ledger.add(
        player,
        intoBox ? ValuePart.CREATING : ValuePart.PROGRESSING,
        move.gain() - received,
        spell);
    ledger.add(
        receiver, intoBox ? ValuePart.FINISHING_POSITIONS : ValuePart.PROGRESSING, received, spell);
    ledger.add(
        player,
        ValuePart.KEEPING_THE_BALL,
        OWN_SHARE * (usualLoss.at(move.move().from()) - loss),
        spell);
    ledger.addPass(player, receiver, ValuedMove.capped(move.reached() - move.before()));
  }

  /** Totals them, and judges the keepers. A feed that never says that a shot was saved cannot. */
  private void creditShots(List<Shot> shots) {
    boolean recordsSaves =
        shots.stream().anyMatch(shot -> shot.action().result() == Action.Result.SAVED);
    for (Shot shot : shots) {
      Side side = shot.action().side();
      int index = spells.of(shot.action());
      Spell spell = spells.all().get(index);
      ledger(side).addShot(shot);
      if (recordsSaves) {
        int keeper = defence(side.opponent()).keeper(index);
        ledger(side.opponent())
            .addShotFaced(keeper, models.postShot().expectedGoals(shot), shot.scored(), spell);
      }
    }
  }

  private Ledger ledger(Side side) {
    return ledgers.get(side == Side.HOME ? 0 : 1);
  }

  private Defending defence(Side side) {
    return defences.get(side == Side.HOME ? 0 : 1);
  }
}
