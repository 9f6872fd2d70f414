package dev.touchline.lineup;

import dev.touchline.lineup.goals.GoalValue;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.squad.Absentee;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.lineup.squad.FormationUse;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.teamwork.chemistry.PairChemistry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Answers a coach's questions under one brief. Every side is the proven best for its question among
 * those that have nobody out of position or untried, or as few as can be.
 */
public final class Selector {
  private static final int MOST_SIDES = 1000;

  private final Brief brief;
  private final GoalValue goals;
  private final Valuation valuation;
  private final List<Absentee> absentees;
  private final List<PlayerId> available;
  private final Options options;

  /** The goal value is the team's, against the brief's opponent. */
  public Selector(Brief brief, GoalValue goals, Valuation valuation) {
    this(brief, goals, valuation, goals.team().absentees(brief.recentSquads()));
  }

  private Selector(Brief brief, GoalValue own, Valuation valuation, List<Absentee> absentees) {
    this.brief = brief;
    this.valuation = valuation;
    this.absentees = absentees;
    goals = own.with(brief.signings());
    available = findAvailable();
    options = options(available, brief.mustPlay());
  }

  /** The same question with a player of another team to choose from. */
  public Selector with(Signing signing) {
    List<Signing> signings = new ArrayList<>(brief.signings());
    signings.add(signing);
    return new Selector(
        brief.withPlayers(signings, brief.unavailable()), goals, valuation, absentees);
  }

  /** The same question with one more player out. */
  public Selector without(PlayerId player) {
    Set<PlayerId> out = new HashSet<>(brief.unavailable());
    out.add(player);
    return new Selector(brief.withPlayers(brief.signings(), out), goals, valuation, absentees);
  }

  public Brief brief() {
    return brief;
  }

  /** Those who may be picked, in order of id. */
  public List<PlayerId> available() {
    return available;
  }

  /** Those who are left out without the brief saying so, the most used first. */
  public List<Absentee> absent() {
    return absentees.stream().filter(out -> !available.contains(out.player().id())).toList();
  }

  /** The value of any side from the available players, wherever they stand. */
  public SideValue value() {
    return options.value();
  }

  /** What the available players are worth in pairs: as the objective has it, else by chemistry. */
  public SideValue pairValues() {
    return brief.objective() == Objective.PAIRS
        ? value()
        : valuation.by(Objective.CHEMISTRY, available, 0);
  }

  public Lineup best() {
    return best(1).get(0);
  }

  /** The best sides in order, each compared with the first. */
  public List<Lineup> best(int count) {
    if (count < 1 || count > MOST_SIDES) {
      throw new RefusedException("Ask for 1 to " + MOST_SIDES + " sides, not " + count + ".");
    }
    List<Arrangement> sides = options.best(brief.mustPlay(), count);
    if (sides.isEmpty()) {
      throw options.refusal();
    }
    return sides.stream().map(side -> compare(side, sides.get(0))).toList();
  }

  /** The best side beside the team's usual one, with the reason for each difference. */
  public Advice advice() {
    Arrangement best = best().side();
    Arrangement usual = goals.team().usualEleven().map(this::asItStands).orElse(best);
    return Advice.of(compare(best, usual), usual, brief, absent(), goals);
  }

  /** Each one-for-one change, the cheapest first; a makeshift one only where there is no other. */
  public List<Lineup> swaps() {
    Arrangement best = best().side();
    List<Lineup> swaps = new ArrayList<>();
    for (PlayerId out : without(best.ids(), brief.mustPlay())) {
      List<PlayerId> pool = without(available, List.of(out));
      List<Arrangement> sides =
          options(pool, brief.mustPlay()).best(without(best.ids(), List.of(out)), pool.size());
      sides.stream()
          .filter(side -> side.makeshift() == sides.get(0).makeshift())
          .forEach(side -> swaps.add(compare(side, best)));
    }
    swaps.sort(Comparator.comparingDouble(swap -> -swap.gain()));
    return swaps;
  }

  /** The best side's pairs, from the furthest below what is typical for their places. */
  public List<PairChemistry> links() {
    List<PlayerId> side = best().players();
    return valuation.chemistry().of(brief.team()).stream()
        .filter(pair -> side.contains(pair.first().id()) && side.contains(pair.second().id()))
        .sorted(Comparator.comparingDouble(PairChemistry::aboveTypical))
        .toList();
  }

  /** The best side's positions, the weakest first. */
  public List<PositionStrength> standings() {
    List<PairChemistry> links = links();
    Lineup best = best();
    List<PositionStrength> strengths = new ArrayList<>();
    for (Pick pick : best.picks()) {
      List<PlayerId> out = List.of(pick.player().id());
      List<PlayerId> others = without(brief.mustPlay(), out);
      Optional<Lineup> cover =
          options(without(available, out), others).best(others, 1).stream()
              .findFirst()
              .map(side -> compare(side, best.side()));
      strengths.add(PositionStrength.of(pick, links, cover));
    }
    strengths.sort(Comparator.comparingDouble(PositionStrength::againstTypical));
    return strengths;
  }

  /**
   * The best side within one change of the manager's, within two, and so on, while each is better
   * than the last. Replacing a player who is not available is not counted as a change.
   */
  public List<Lineup> changesTo(List<PlayerId> managers, int mostChanges) {
    if (managers.size() != SideSearch.ELEVEN) {
      throw new RefusedException("The manager's side has " + managers.size() + " players, not 11.");
    }
    Arrangement current = asItStands(managers);
    List<PlayerId> fit = managers.stream().filter(available::contains).toList();
    Set<PlayerId> anywhere = new HashSet<>(fit);
    anywhere.addAll(brief.mustPlay());
    Options room = options(available, anywhere);
    List<Lineup> sides = new ArrayList<>();
    for (int changes = 0; changes <= Math.min(mostChanges, fit.size()); changes++) {
      room.bestKeeping(brief.mustPlay(), fit, changes)
          .filter(side -> sides.isEmpty() || side.isBetterThan(sides.get(sides.size() - 1).side()))
          .ifPresent(side -> sides.add(compare(side, side.hasPlayersOf(current) ? side : current)));
    }
    if (sides.isEmpty()) {
      throw new RefusedException(
          "The manager's side needs more than %d changes to fit the shape and the players who must play."
              .formatted(mostChanges));
    }
    return sides;
  }

  GoalValue goals() {
    return goals;
  }

  /** One side beside another, such as the best with a signing beside the best without. */
  public Lineup compare(Lineup side, Lineup other) {
    return compare(side.side(), other.side());
  }

  private Lineup compare(Arrangement side, Arrangement other) {
    return new Lineup(
        side,
        side.value() - other.value(),
        goals.gain(side, other),
        side.playersNotIn(other),
        other.playersNotIn(side));
  }

  /** Any eleven at its best in the team's shapes, with its value by the objective. */
  private Arrangement asItStands(List<PlayerId> eleven) {
    Arrangement side =
        options(eleven, eleven, goals.team().formations()).best(eleven, 1).stream()
            .findFirst()
            .orElseGet(() -> goals.arrange(eleven));
    return brief.objective() == Objective.GOALS
        ? side
        : side.valuedAt(valuation.by(brief.objective(), eleven, brief.beta()).of(eleven));
  }

  private Options options(List<PlayerId> pool, Collection<PlayerId> anywhere) {
    return options(pool, anywhere, formations());
  }

  private Options options(
      List<PlayerId> pool, Collection<PlayerId> anywhere, List<FormationUse> formations) {
    SideValue value =
        brief.objective() == Objective.GOALS
            ? goals.among(pool, player -> 0)
            : valuation.by(brief.objective(), pool, brief.beta());
    return new Options(
        brief, goals, pool.stream().map(this::candidate).toList(), value, formations, anywhere);
  }

  List<FormationUse> formations() {
    String asked = brief.formation();
    List<FormationUse> used = goals.team().formations();
    return asked == null ? brief.bounds().choose(used) : List.of(FormationUse.of(asked, used));
  }

  /** What is known of a player, with what the brief adds. */
  public Candidate candidate(PlayerId id) {
    Position told = brief.canPlay().get(id);
    return told == null ? goals.candidate(id) : goals.candidate(id).alsoAt(told);
  }

  private List<PlayerId> findAvailable() {
    Set<PlayerId> players = new TreeSet<>(goals.team().players());
    for (Absentee out : absentees) {
      boolean vouchedFor =
          out.cause() == Absentee.Cause.NOT_IN_SQUADS
              && brief.canPlay().containsKey(out.player().id());
      if (!vouchedFor) {
        players.remove(out.player().id());
      }
    }
    brief.signings().forEach(signing -> players.add(signing.candidate().id()));
    players.addAll(brief.mustPlay());
    for (PlayerId player : new TreeSet<>(brief.mustPlay())) {
      if (brief.unavailable().contains(player)) {
        throw new RefusedException(
            candidate(player).player().name() + " cannot both be unavailable and have to play.");
      }
    }
    players.removeAll(brief.unavailable());
    return List.copyOf(players);
  }

  private static List<PlayerId> without(Collection<PlayerId> players, Collection<PlayerId> out) {
    return players.stream().filter(player -> !out.contains(player)).toList();
  }
}
