package dev.touchline.lineup;

import dev.touchline.history.Team;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.goals.PlayerTraits;
import dev.touchline.lineup.goals.SelectionModel;
import dev.touchline.lineup.goals.SelectionTerm;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.lineup.squad.FormationUse;
import dev.touchline.lineup.squad.Versatility;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.hipparchus.distribution.discrete.PoissonDistribution;

/**
 * The best changes from the bench. A side that trails gains more from a goal than it loses by one,
 * so the state of the match tilts each player's value towards attack or defence.
 */
public final class Substitutions {
  public static final int MOST_CHANGES = 5;

  private static final int FEWEST_ON = 9;
  private static final double LAST_MINUTE = 95;
  private static final int MOST_GOALS = 15;

  /** Starters have lost by this minute what fresh legs are measured to add. */
  private static final double TIRED_BY_MINUTE = 70;

  /** The form of the starters whom {@link SelectionModel#openness} was measured on. */
  private static final double REGULAR_FORM = 0.75;

  /** A small change in expected goals, for the slope of points. */
  private static final double STEP = 1e-3;

  private final Selector selector;
  private final State state;
  private final List<PlayerId> side;
  private final SelectionModel model;

  /**
   * A match in progress, as the team sees it.
   *
   * @param lead goals ahead; negative when behind
   * @param goalsFor expected per 90 minutes with the players who are on, and likewise against
   */
  public record State(int minute, int lead, double goalsFor, double goalsAgainst) {
    public State {
      if (minute < 0 || minute > 90) {
        throw new RefusedException("The minute must be from 0 to 90, not " + minute + ".");
      }
    }

    private double rest() {
      return (LAST_MINUTE - minute) / LAST_MINUTE;
    }
  }

  /** The chances of each result at the end. */
  public record Ending(double win, double draw) {
    public double loss() {
      return 1 - win - draw;
    }

    public double points() {
      return 3 * win + draw;
    }
  }

  /**
   * Some changes made now.
   *
   * @param goals what they add to the goal difference of the time that is left
   */
  public record Plan(
      List<Teammate> off, List<Teammate> on, String formation, Estimate goals, Ending ending) {}

  /** The selector picks by goals. Those whom its brief says must play stay on. */
  public Substitutions(Selector selector, State state, List<PlayerId> on) {
    if (on.size() < FEWEST_ON || on.size() > SideSearch.ELEVEN) {
      throw new RefusedException("Name the 9 to 11 players who are on, not " + on.size() + ".");
    }
    Selector filled = selector;
    side = new ArrayList<>(on);
    while (side.size() < SideSearch.ELEVEN) {
      Signing gap = gap(selector.goals().team().team(), side.size());
      filled = filled.with(gap);
      side.add(gap.candidate().id());
    }
    this.selector = filled;
    this.state = state;
    model = selector.goals().model();
  }

  /** No change, then the best one, the best two and so on, while each plan beats the last. */
  public List<Plan> best(int mostChanges) {
    return best(mostChanges, selector.available());
  }

  /** The same from a bench that has been named. */
  public List<Plan> best(int mostChanges, List<PlayerId> bench) {
    if (mostChanges < 1 || mostChanges > MOST_CHANGES) {
      throw new RefusedException(
          "Ask for 1 to " + MOST_CHANGES + " changes, not " + mostChanges + ".");
    }
    double tilt = tilt();
    Set<PlayerId> pool = new TreeSet<>(bench);
    pool.addAll(side);
    // The bench is where players are tried, so any minutes at all will do.
    List<Candidate> players =
        pool.stream()
            .map(selector::candidate)
            .map(
                one ->
                    new Candidate(
                        one.player(),
                        one.minutes(),
                        one.tried() || one.minutes() > 0,
                        one.versatility()))
            .toList();
    SideValue value =
        selector
            .goals()
            .among(List.copyOf(pool), player -> freshness(player) + tilt * opening(player));
    Options options =
        new Options(selector.brief(), selector.goals(), players, value, shapes(), side);
    List<PlayerId> staying =
        side.stream()
            .filter(player -> isGap(player) || selector.brief().mustPlay().contains(player))
            .toList();
    List<PlayerId> free = side.stream().filter(player -> !staying.contains(player)).toList();
    Arrangement now =
        options.best(side, 1).stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new RefusedException(
                        "Those who are on must be one goalkeeper and outfield players."));
    List<Arrangement> sides = new ArrayList<>(List.of(now));
    for (int changes = 1; changes <= mostChanges; changes++) {
      options
          .bestKeeping(staying, free, changes)
          .filter(next -> next.isBetterThan(sides.get(sides.size() - 1)))
          .ifPresent(sides::add);
    }
    return sides.stream().map(next -> plan(next, now)).toList();
  }

  /** In a match a side may change to a shape that it never starts in. */
  private List<FormationUse> shapes() {
    List<FormationUse> own = selector.formations();
    Stream<FormationUse> common =
        FormationUse.COMMON.stream().map(use -> FormationUse.of(use.formation().name(), own));
    return selector.brief().formation() == null
        ? Stream.concat(own.stream(), common).toList()
        : own;
  }

  private Plan plan(Arrangement next, Arrangement now) {
    double fresh = total(next, this::freshness);
    Estimate gain = selector.goals().gain(next, now);
    double opened = total(next, this::opening) - total(now, this::opening);
    return new Plan(
        now.playersNotIn(next),
        next.playersNotIn(now),
        next.formation().name(),
        gain.map(goals -> (goals + fresh) * state.rest()),
        ending((opened + gain.value() + fresh) / 2, (opened - gain.value() - fresh) / 2));
  }

  /** From -1 when only conceding matters, to 1 when only scoring does. */
  private double tilt() {
    double points = ending(0, 0).points();
    double scoring = ending(STEP, 0).points() - points;
    double conceding = points - ending(0, STEP).points();
    return scoring + conceding > 0 ? (scoring - conceding) / (scoring + conceding) : 0;
  }

  /**
   * The goals per 90 that a player adds at both ends together. An attacker's form and fresh legs
   * tell at one end, and a defender's at the other.
   */
  private double opening(PlayerId id) {
    Candidate player = selector.candidate(id);
    PlayerTraits traits = selector.goals().traits(id);
    double sharpness =
        model.weight(SelectionTerm.FORM) * (traits.form() - REGULAR_FORM) + freshness(id);
    double byValue =
        model.weight(SelectionTerm.ATTACK) * traits.attack()
            - model.weight(SelectionTerm.DEFENCE) * traits.defence();
    if (player.isAttacker()) {
      return byValue + sharpness + model.openness();
    }
    return player.playsIn(Line.MIDFIELD) ? byValue : byValue - sharpness;
  }

  private double freshness(PlayerId player) {
    return side.contains(player) || selector.candidate(player).keepsGoal()
        ? 0
        : model.weight(SelectionTerm.ATTACK)
            * model.freshLegs()
            * Math.min(1, state.minute / TIRED_BY_MINUTE);
  }

  /** With these added to the goals per 90 for and against, both Poisson. */
  private Ending ending(double moreFor, double moreAgainst) {
    PoissonDistribution scored = goals(state.goalsFor + moreFor);
    PoissonDistribution conceded = goals(state.goalsAgainst + moreAgainst);
    double win = 0;
    double draw = 0;
    for (int count = 0; count <= MOST_GOALS; count++) {
      win += scored.probability(count) * conceded.cumulativeProbability(state.lead + count - 1);
      draw += scored.probability(count) * conceded.probability(state.lead + count);
    }
    return new Ending(win, draw);
  }

  private PoissonDistribution goals(double per90) {
    return new PoissonDistribution(Math.max(STEP, per90 * state.rest()));
  }

  private static double total(Arrangement side, ToDoubleFunction<PlayerId> figure) {
    return side.ids().stream().mapToDouble(figure).sum();
  }

  /** Holds the place of a player who was sent off. A short side goes without an attacker. */
  private static Signing gap(Team team, int number) {
    List<Position> attack = Position.SIDED.stream().filter(Candidate::isAttacking).toList();
    Candidate nobody =
        new Candidate(
            new Teammate(new PlayerId("", "" + number), ""),
            0,
            true,
            Versatility.of(List.of(), Position.UNKNOWN, attack));
    return new Signing(nobody, team, new PlayerTraits(0, 0, 0, 0, 0, 0, 0, 0));
  }

  private static boolean isGap(PlayerId player) {
    return player.vendor().isEmpty();
  }
}
