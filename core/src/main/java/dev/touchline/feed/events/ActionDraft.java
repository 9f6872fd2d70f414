package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.event.Qualifiers.Subtype;
import dev.touchline.match.Incident;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import org.jspecify.annotations.Nullable;

/** Who did something, when and where, while a reader works out what it was. */
public final class ActionDraft {
  /** What the vendor saw besides; set before the action is made. */
  public final Qualifiers.Builder qualifiers = new Qualifiers.Builder();

  private final Moment at;
  private final Side side;
  private final @Nullable PlayerId player;
  private float x = Float.NaN;
  private float y = Float.NaN;
  private float endX = Float.NaN;
  private float endY = Float.NaN;

  public ActionDraft(Moment at, Side side, @Nullable PlayerId player) {
    this.at = at;
    this.side = side;
    this.player = player;
  }

  /** Metres, as in {@link Action}. */
  public ActionDraft from(double xMetres, double yMetres) {
    boolean known = isNearPitch(xMetres, yMetres);
    x = known ? (float) xMetres : Float.NaN;
    y = known ? (float) yMetres : Float.NaN;
    return this;
  }

  public ActionDraft to(double xMetres, double yMetres) {
    boolean known = isNearPitch(xMetres, yMetres);
    endX = known ? (float) xMetres : Float.NaN;
    endY = known ? (float) yMetres : Float.NaN;
    return this;
  }

  public Action pass(boolean completed, Action.Restart restart, @Nullable PlayerId recipient) {
    return build(Action.Type.PASS, resultOf(completed), restart, recipient, Double.NaN);
  }

  /** A pass that neither failed nor was completed, as far as the vendor says. */
  public Action passOfUnknownResult(Action.Restart restart) {
    return build(Action.Type.PASS, Action.Result.UNKNOWN, restart, null, Double.NaN);
  }

  public Action shot(Action.Result result, Action.Restart restart, double expectedGoals) {
    double probability = expectedGoals >= 0 && expectedGoals <= 1 ? expectedGoals : Double.NaN;
    return build(Action.Type.SHOT, result, restart, null, probability);
  }

  /** Anything but a pass or a shot. */
  public Action as(Action.Type type, boolean success) {
    return build(type, resultOf(success), Action.Restart.NONE, null, Double.NaN);
  }

  public Action as(Action.Type type, Action.Result result) {
    return build(type, result, Action.Restart.NONE, null, Double.NaN);
  }

  public ActionDraft subtype(@Nullable Subtype subtype) {
    qualifiers.subtype = subtype;
    return this;
  }

  /** A challenge, from the acting player's point of view. */
  public Action duel(Subtype kind, boolean won) {
    return subtype(kind).as(Action.Type.DUEL, won);
  }

  /** An attempt to take the ball: control when it is kept, else a touch that failed. */
  public Action control(boolean kept) {
    return as(kept ? Action.Type.CONTROL : Action.Type.TOUCH, kept);
  }

  /** The offside that this pass led to, for vendors that give it no event of its own. */
  public Action offside(@Nullable PlayerId caught) {
    return new ActionDraft(at, side, caught).from(endX, endY).as(Action.Type.OFFSIDE, false);
  }

  public Incident card(Incident.Kind kind) {
    return new Incident(kind, at, side, player, null);
  }

  public Incident replacedBy(@Nullable PlayerId replacement) {
    return new Incident(Incident.Kind.SUBSTITUTION, at, side, player, replacement);
  }

  private Action build(
      Action.Type type,
      Action.Result result,
      Action.Restart restart,
      @Nullable PlayerId recipient,
      double expectedGoals) {
    return new Action(
        at.period(),
        at.seconds(),
        side,
        player,
        type,
        result,
        restart,
        x,
        y,
        endX,
        endY,
        recipient,
        (float) expectedGoals,
        qualifiers.build());
  }

  private static Action.Result resultOf(boolean success) {
    return success ? Action.Result.SUCCESS : Action.Result.FAILURE;
  }

  /** The largest pitch that the laws allow is 120 by 90 m; a ball may be logged a little beyond. */
  private static boolean isNearPitch(double xMetres, double yMetres) {
    return Math.abs(xMetres) <= 70 && Math.abs(yMetres) <= 55;
  }
}
