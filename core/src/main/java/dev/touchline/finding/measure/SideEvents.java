package dev.touchline.finding.measure;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Qualifiers;
import dev.touchline.event.Qualifiers.Subtype;
import dev.touchline.match.Biography.Foot;
import dev.touchline.match.Incident;
import dev.touchline.match.Line;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.pitch.Channel;
import dev.touchline.pitch.PenaltyArea;
import dev.touchline.pitch.Third;
import dev.touchline.possession.PossessionChain;
import dev.touchline.possession.SetPiece;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One side's events in one match, sorted into the kinds that measures count. */
public final class SideEvents {
  /** Metres that a long ball gains towards goal. */
  private static final double LONG_BALL = 30;

  /** Likewise a pass that is played forward. */
  private static final double FORWARD = 10;

  private static final int FEWEST_IN_A_STATE = 5;

  private final MatchSheet match;
  private final Side side;
  private final List<Action> everybodys;
  private final List<PossessionChain> everyChain;
  private final ToDoubleFunction<Action> expectedGoals;
  private final List<Action> actions;
  private final List<Action> passes;
  private final List<Action> shots;
  private final List<Action> moves;
  private final List<SetPiece> setPieces;
  private final List<Incident> goals;
  private final Map<@Nullable PlayerId, Line> lines = new HashMap<>();
  private final SideEvents opponents;

  /** Takes both sides' actions in order of time, and the worth of each shot. */
  public static SideEvents of(
      MatchSheet match, Side side, List<Action> actions, ToDoubleFunction<Action> expectedGoals) {
    return new SideEvents(
        match,
        side,
        actions,
        PossessionChain.split(actions),
        SetPiece.among(actions),
        expectedGoals,
        null);
  }

  private SideEvents(
      MatchSheet match,
      Side side,
      List<Action> everybodys,
      List<PossessionChain> everyChain,
      List<SetPiece> everySetPiece,
      ToDoubleFunction<Action> expectedGoals,
      @Nullable SideEvents other) {
    this.match = match;
    this.side = side;
    this.everybodys = everybodys;
    this.everyChain = everyChain;
    this.expectedGoals = expectedGoals;
    actions = where(everybodys, action -> action.side() == side);
    passes = where(actions, Action::isOpenPlayPass);
    shots =
        where(
            actions,
            action -> action.type() == Action.Type.SHOT && action.restart() != Restart.PENALTY);
    moves =
        where(
            actions,
            action ->
                action.restart() == Restart.NONE
                    && (action.isCompletedPass() || action.type() == Action.Type.CARRY));
    setPieces = where(everySetPiece, setPiece -> setPiece.side() == side);
    goals = where(match.incidents(), Incident::isGoal);
    match
        .team(side)
        .squad()
        .forEach(
            player -> player.position().line().ifPresent(line -> lines.put(player.id(), line)));
    opponents =
        other != null
            ? other
            : new SideEvents(
                match, side.opponent(), everybodys, everyChain, everySetPiece, expectedGoals, this);
  }

  static <T> List<T> where(List<T> all, Predicate<? super T> kept) {
    List<T> some = new ArrayList<>();
    for (T one : all) {
      if (kept.test(one)) {
        some.add(one);
      }
    }
    return some;
  }

  public MatchSheet match() {
    return match;
  }

  public Side side() {
    return side;
  }

  public SideEvents opponents() {
    return opponents;
  }

  public Pitch pitch() {
    return match.pitch();
  }

  List<Action> actions(Predicate<Action> kept) {
    return where(actions, kept);
  }

  List<Action> actions(Action.Type type) {
    return actions(action -> action.type() == type);
  }

  List<Action> actions(Subtype subtype) {
    return actions(action -> action.qualifiers().subtype() == subtype);
  }

  /** Attempted in open play. */
  List<Action> passes() {
    return passes;
  }

  List<Action> passes(Predicate<Action> kept) {
    return where(passes, kept);
  }

  /** Without penalties. */
  public List<Action> shots() {
    return shots;
  }

  public double expectedGoals(Action shot) {
    return expectedGoals.applyAsDouble(shot);
  }

  /** Completed passes and carries in open play that took the ball into the final third. */
  List<Action> finalThirdEntries() {
    return where(moves, move -> Third.FINAL.isEntered(move.x(), move.endX(), pitch()));
  }

  /** Likewise into the box. */
  List<Action> boxEntries() {
    return where(moves, move -> endsInBox(move) && !isInBox(move));
  }

  /** Tackles, interceptions and fouls: the attempts to take the ball from an opponent. */
  public List<Action> challenges() {
    return actions(
        action ->
            action.type() == Action.Type.FOUL
                || action.qualifiers().subtype() == Subtype.TACKLE
                || Qualifiers.yes(action.qualifiers().isInterception()));
  }

  /** Both sides' possessions, in order. */
  public List<PossessionChain> everyChain() {
    return everyChain;
  }

  List<PossessionChain> chains(Predicate<PossessionChain> kept) {
    return where(everyChain, chain -> chain.side() == side && kept.test(chain));
  }

  public List<SetPiece> setPieces() {
    return setPieces;
  }

  List<SetPiece> setPieces(Restart kind) {
    return where(setPieces, setPiece -> setPiece.kind() == kind);
  }

  Optional<Player> player(@Nullable PlayerId id) {
    return id == null ? Optional.empty() : match.team(side).find(id);
  }

  public @Nullable Foot preferredFoot(@Nullable PlayerId id) {
    return player(id).map(player -> player.biography().foot()).orElse(null);
  }

  Third third(Action action) {
    return Third.of(action.x(), pitch());
  }

  Channel channel(Action action) {
    return Channel.of(action.y(), pitch());
  }

  /** The share of some of this side's actions that players listed in one line made. */
  Count shareBy(Line line, List<Action> some) {
    return Count.share(
            where(some, action -> lines.containsKey(action.player())),
            action -> lines.get(action.player()) == line)
        .onlyIf(lines.containsValue(line));
  }

  boolean isInBox(Action action) {
    return PenaltyArea.contains(action.x(), action.y(), pitch());
  }

  boolean endsInBox(Action action) {
    return PenaltyArea.contains(action.endX(), action.endY(), pitch());
  }

  /** From the side's own goal line. */
  double height(Action action) {
    return action.x() + pitch().length() / 2;
  }

  static boolean goesForward(Action pass) {
    return pass.endX() - pass.x() >= FORWARD;
  }

  static boolean isLongBall(Action pass) {
    return pass.endX() - pass.x() >= LONG_BALL;
  }

  /**
   * Those of either side's actions made while this side was ahead (1) or behind (-1); none if they
   * are too few to judge.
   */
  List<Action> inState(List<Action> some, int state) {
    List<Action> made = where(some, action -> Integer.signum(leadAt(action)) == state);
    return match.goalsAgreeWithScore() && made.size() >= FEWEST_IN_A_STATE ? made : List.of();
  }

  private int leadAt(Action action) {
    int lead = 0;
    for (Incident goal : goals) {
      if (goal.at().isBefore(action.at())) {
        lead += goal.isGoalFor(side) ? 1 : -1;
      }
    }
    return lead;
  }

  /** Whether the vendor records such actions, judged by whether the match has one. */
  boolean records(Predicate<Action> kind) {
    return everybodys.stream().anyMatch(kind);
  }

  boolean records(Subtype subtype) {
    return records(action -> action.qualifiers().subtype() == subtype);
  }

  /** A feed without restarts follows the players on the ball, and not the referee. */
  boolean recordsRestarts() {
    return records(action -> action.restart() != Restart.NONE);
  }

  Count perMatch(List<Action> counted) {
    return new Count(counted.size(), matches(), counted, List.of());
  }

  Count expectedGoalsPerMatch(List<Action> counted) {
    return new Count(
        counted.stream().mapToDouble(expectedGoals).sum(), matches(), counted, List.of());
  }

  /** The time played in units of 90 minutes, without added time. */
  double matches() {
    double minutes = 0;
    for (Period period : match.periods()) {
      int number = period.number();
      int regulation = Period.clockMinutesAtStart(number + 1) - Period.clockMinutesAtStart(number);
      minutes += period.duration() / 60 > regulation - 2 ? regulation : period.duration() / 60;
    }
    return minutes / 90;
  }
}
