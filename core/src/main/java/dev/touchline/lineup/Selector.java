package dev.touchline.lineup;

import dev.touchline.history.History;
import dev.touchline.history.Member;
import dev.touchline.history.Squad;
import dev.touchline.history.TeamMatch;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.search.Eleven;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.chemistry.Chemistry;
import dev.touchline.teamwork.chemistry.PairChemistry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Answers a coach's questions under one brief. Every side is the proven best for its question. */
public final class Selector {
  private static final int MOST_SIDES = 1000;

  private final Brief brief;
  private final List<TeamMatch> matches;
  private final Squad squad;
  private final List<PlayerId> available;
  private final Function<List<PlayerId>, SideValue> valueOf;
  private final SideValue value;
  private final Layout layout;
  private final Supplier<Chemistry> chemistry;

  /** A selector that reads the whole of a history. Chemistry is asked for only if it is needed. */
  public Selector(
      Brief brief, History history, OutcomeWeights weights, Supplier<Chemistry> chemistry) {
    this.brief = brief;
    this.chemistry = chemistry;
    matches = history.of(brief.team());
    squad = new Squad(matches);
    available = available(history);
    Valuation valuation = new Valuation(matches, weights);
    valueOf = players -> valuation.by(brief.objective(), players, brief.beta(), chemistry);
    value = valueOf.apply(available);
    layout = layout(brief.bounds());
  }

  private List<PlayerId> available(History history) {
    Set<PlayerId> players =
        new TreeSet<>(Availability.of(brief.team(), history, brief.recentSquads()));
    players.addAll(brief.mustPlay());
    players.addAll(brief.canPlay().keySet());
    for (PlayerId player : brief.mustPlay()) {
      if (brief.unavailable().contains(player)) {
        throw new RefusedException(
            squad.get(player).teammate().name() + " cannot both be unavailable and have to play.");
      }
    }
    players.removeAll(brief.unavailable());
    return List.copyOf(players);
  }

  private Layout layout(Bounds bounds) {
    String formation = brief.formation();
    if (formation != null) {
      return Layout.ofFormation(formation, new PlayedPositions(matches), available, brief);
    }
    // A substitute of unknown position may be the reserve goalkeeper, so he is a last resort.
    List<PlayerId> placed = available.stream().filter(this::isPlaced).toList();
    Layout known = Layout.ofLines(bounds, placed, squad, brief.canPlay());
    return placed.size() < available.size()
            && SideSearch.find(value, known.slots(), brief.mustPlay(), 1).isEmpty()
        ? Layout.ofLines(bounds, available, squad, brief.canPlay())
        : known;
  }

  private boolean isPlaced(PlayerId player) {
    return squad.get(player).line().isPresent()
        || brief.canPlay().containsKey(player)
        || brief.mustPlay().contains(player);
  }

  /** The value of any side from the available players, for use with other slots. */
  public SideValue value() {
    return value;
  }

  /** Those who have played for the team but are taken to have left or to be injured. */
  public List<Teammate> absent() {
    return squad.players().stream()
        .filter(player -> !available.contains(player) && !brief.unavailable().contains(player))
        .map(squad::get)
        .filter(player -> player.minutes() > 0)
        .sorted(Comparator.comparingDouble(Member::minutes).reversed())
        .map(Member::teammate)
        .toList();
  }

  public Lineup best() {
    return best(1).get(0);
  }

  /** The best sides in order, each compared with the first. */
  public List<Lineup> best(int count) {
    if (count < 1 || count > MOST_SIDES) {
      throw new RefusedException("Ask for 1 to " + MOST_SIDES + " sides, not " + count + ".");
    }
    List<Eleven> sides;
    try {
      sides = SideSearch.best(value, layout.slots(), brief.mustPlay(), count);
    } catch (RefusedException shortage) {
      String team = matches.get(matches.size() - 1).team().name();
      String shape = brief.formation() == null ? "side" : brief.formation();
      throw new RefusedException(
          team + " cannot field a " + shape + ": " + shortage.getMessage() + ".", shortage);
    }
    return sides.stream().map(side -> compare(side, sides.get(0), layout)).toList();
  }

  /** Every one-for-one change to the best side that the shape allows, the cheapest first. */
  public List<Lineup> swaps() {
    Eleven best = bestEleven();
    List<Lineup> swaps = new ArrayList<>();
    for (PlayerId out : best.players()) {
      if (!brief.mustPlay().contains(out)) {
        SideSearch.find(value, layout.slots(), without(best.players(), out), available.size())
            .stream()
            .filter(side -> !side.players().contains(out))
            .forEach(side -> swaps.add(compare(side, best, layout)));
      }
    }
    swaps.sort(Comparator.comparingDouble(swap -> -swap.gain()));
    return swaps;
  }

  /** The best side's pairs, from the furthest below what is typical for their places. */
  public List<PairChemistry> links() {
    List<PlayerId> side = best().players();
    return chemistry.get().of(brief.team()).stream()
        .filter(pair -> side.contains(pair.first().id()) && side.contains(pair.second().id()))
        .sorted(Comparator.comparingDouble(PairChemistry::aboveTypical))
        .toList();
  }

  /** The best side's positions, the weakest first. */
  public List<PositionStrength> standings() {
    List<PairChemistry> links = links();
    return best().picks().stream()
        .map(
            pick ->
                new PositionStrength(
                    pick,
                    againstTypical(pick.player().id(), links),
                    bestWithout(pick.player().id())))
        .sorted(Comparator.comparingDouble(PositionStrength::againstTypical))
        .toList();
  }

  private double againstTypical(PlayerId player, List<PairChemistry> links) {
    if (squad.get(player).keepsGoal()) {
      return Double.NaN;
    }
    List<PairChemistry> own =
        links.stream()
            .filter(pair -> pair.first().id().equals(player) || pair.second().id().equals(player))
            .toList();
    return own.stream().mapToDouble(pair -> pair.per90().value()).sum()
        / own.stream().mapToDouble(PairChemistry::typical).sum();
  }

  private Optional<Lineup> bestWithout(PlayerId out) {
    return SideSearch.find(
            valueOf.apply(without(available, out)),
            layout.slots(),
            without(brief.mustPlay(), out),
            1)
        .stream()
        .findFirst()
        .map(side -> compare(side, bestEleven(), layout));
  }

  /**
   * The best side within one change of the manager's, within two, and so on, while each is better
   * than the last. Replacing a player who is not available is not counted as a change.
   */
  public List<Lineup> changesTo(List<PlayerId> managers, int mostChanges) {
    Eleven current = new Eleven(managers, valueOf.apply(managers).of(managers));
    Layout room =
        layout(
            brief
                .bounds()
                .admitting(
                    managers.stream()
                        .flatMap(player -> squad.get(player).line().stream())
                        .toList()));
    List<PlayerId> fit = managers.stream().filter(available::contains).toList();
    List<Lineup> sides = new ArrayList<>();
    for (int changes = 0; changes <= Math.min(mostChanges, fit.size()); changes++) {
      bestKeeping(fit, changes, room)
          .filter(side -> sides.isEmpty() || side.value() > sides.get(sides.size() - 1).value())
          .ifPresent(side -> sides.add(compare(side, current, room)));
    }
    if (sides.isEmpty()) {
      throw new RefusedException(
          "The manager's side needs more than "
              + mostChanges
              + " changes to fit the shape and the players who must play.");
    }
    return sides;
  }

  private Optional<Eleven> bestKeeping(List<PlayerId> players, int dropped, Layout room) {
    return IntStream.range(0, 1 << players.size())
        .filter(leftOut -> Integer.bitCount(leftOut) == dropped)
        .boxed()
        .flatMap(
            leftOut -> {
              Set<PlayerId> kept = new TreeSet<>(brief.mustPlay());
              IntStream.range(0, players.size())
                  .filter(i -> (leftOut & (1 << i)) == 0)
                  .forEach(i -> kept.add(players.get(i)));
              return SideSearch.find(value, room.slots(), kept, 1).stream();
            })
        .max(Comparator.comparingDouble(Eleven::value));
  }

  private Eleven bestEleven() {
    Lineup best = best();
    return new Eleven(best.players(), best.value());
  }

  private Lineup compare(Eleven side, Eleven other, Layout shape) {
    return new Lineup(
        Pick.arrange(side.players(), shape, squad),
        side.value(),
        side.value() - other.value(),
        onlyIn(side, other),
        onlyIn(other, side));
  }

  private List<Teammate> onlyIn(Eleven side, Eleven other) {
    return side.players().stream()
        .filter(player -> !other.players().contains(player))
        .map(player -> squad.get(player).teammate())
        .toList();
  }

  private static List<PlayerId> without(Collection<PlayerId> players, PlayerId out) {
    return players.stream().filter(player -> !player.equals(out)).toList();
  }
}
