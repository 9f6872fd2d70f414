package dev.touchline.formation.habit;

import dev.touchline.formation.name.Naming;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.formation.spell.Spell;
import dev.touchline.formation.spell.Style;
import dev.touchline.match.MatchId;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A team over some matches, leaving out the shapes that it took up when a player short.
 *
 * @param sources of its shapes, the best first
 * @param shapes by phase, the one that led in most matches first
 * @param phases from tracking, pooled over the time in which the team held its usual shape
 * @param habits by situation and kind, the commonest first
 */
public record TeamHabits(
    TeamId team,
    int matches,
    List<ShapeSource> sources,
    List<UsualShape> shapes,
    List<UsualPhase> phases,
    List<Habit> habits) {
  public TeamHabits {
    sources = List.copyOf(sources);
    shapes = List.copyOf(shapes);
    phases = List.copyOf(phases);
    habits = List.copyOf(habits);
  }

  public static TeamHabits of(TeamId team, List<Outing> outings, HabitCounts everybody) {
    List<Setup> setups =
        outings.stream().flatMap(outing -> outing.atFullStrength().stream()).toList();
    List<Setup> tracked =
        setups.stream().filter(setup -> setup.source() == ShapeSource.TRACKING).toList();
    List<UsualShape> shapes = new ArrayList<>();
    List<UsualPhase> phases = new ArrayList<>();
    for (Phase phase : Phase.values()) {
      // A build-up seen in actions is not pooled with the attacking shapes of tracking.
      List<UsualShape> held =
          shapes(phase == Phase.IN && !tracked.isEmpty() ? tracked : setups, phase);
      shapes.addAll(held);
      held.stream().findFirst().ifPresent(usual -> phases.addAll(gamePhases(tracked, usual)));
    }
    List<ShapeSource> sources = setups.stream().map(Setup::source).distinct().sorted().toList();
    return new TeamHabits(
        team, outings.size(), sources, shapes, phases, everybody.habitsOf(outings));
  }

  /** The shape that led in most matches. In possession without tracking, that is a build-up. */
  public Optional<UsualShape> usual(Phase phase) {
    return in(phase).stream().findFirst();
  }

  public List<UsualShape> in(Phase phase) {
    return shapes.stream().filter(shape -> shape.phase() == phase).toList();
  }

  /** The overall or the defending shape, whichever more matches speak of. */
  public Optional<UsualShape> main() {
    return usual(matchesWith(Phase.BOTH) > matchesWith(Phase.OUT) ? Phase.BOTH : Phase.OUT);
  }

  /** In how many matches a shape was named in a phase. */
  public int matchesWith(Phase phase) {
    return in(phase).stream().mapToInt(UsualShape::led).sum();
  }

  /** The change that the team made in most matches in a situation, if it made any. */
  public Optional<Habit> likeliestChange(Situation situation) {
    return habits.stream()
        .filter(habit -> habit.isChange() && habit.situation().equals(situation))
        .max(Comparator.comparingInt(Habit::matches));
  }

  /** The shape that the team is known for changing to, where it has such a habit. */
  public Optional<UsualShape> fallback() {
    Set<String> families =
        habits.stream()
            .filter(habit -> habit.isChange() && habit.isDistinctive())
            .map(Habit::destination)
            .collect(Collectors.toSet());
    return main()
        .flatMap(
            usual ->
                in(usual.phase()).stream()
                    .skip(1)
                    .filter(shape -> families.contains(Habit.familyOf(shape.formation())))
                    .findFirst());
  }

  /** One for each situation in which the team made any. */
  public List<Habit> likeliestChanges() {
    return habits.stream()
        .map(Habit::situation)
        .distinct()
        .flatMap(situation -> likeliestChange(situation).stream())
        .toList();
  }

  private static List<UsualShape> shapes(List<Setup> setups, Phase phase) {
    Map<String, List<Setup>> groups = new TreeMap<>();
    Map<MatchId, Map<String, Double>> secondsByMatch = new HashMap<>();
    for (Setup setup : setups) {
      String name = setup.spell(phase).map(Spell::formation).orElse(Naming.UNKNOWN);
      if (!name.equals(Naming.UNKNOWN)) {
        groups.computeIfAbsent(name, key -> new ArrayList<>()).add(setup);
        secondsByMatch
            .computeIfAbsent(setup.match(), key -> new TreeMap<>())
            .merge(name, setup.seconds(), Double::sum);
      }
    }
    List<String> leaders =
        secondsByMatch.values().stream()
            .map(
                seconds ->
                    Collections.max(seconds.entrySet(), Map.Entry.comparingByValue()).getKey())
            .toList();
    return groups.entrySet().stream()
        .map(group -> pool(group.getValue(), phase, Collections.frequency(leaders, group.getKey())))
        .sorted(
            Comparator.comparingInt(UsualShape::led)
                .thenComparingDouble(UsualShape::minutes)
                .reversed())
        .toList();
  }

  private static UsualShape pool(List<Setup> group, Phase phase, int led) {
    List<PooledShape> parts =
        group.stream().flatMap(setup -> setup.spell(phase).stream()).map(Spell::pooled).toList();
    return new UsualShape(
        phase,
        parts.get(0).formation(),
        PooledShape.merged(parts, phase),
        matchesIn(group),
        led,
        group.stream().mapToDouble(Setup::seconds).sum() / 60,
        group.stream().map(Setup::style).reduce(Style.NONE, Style::plus));
  }

  private static List<UsualPhase> gamePhases(List<Setup> tracked, UsualShape usual) {
    List<UsualPhase> phases = new ArrayList<>();
    for (GamePhase part : GamePhase.values()) {
      List<Setup> setups =
          tracked.stream()
              .filter(setup -> setup.formation(usual.phase()).equals(usual.formation()))
              .filter(setup -> part.phase() == usual.phase() && setup.in(part).isPresent())
              .toList();
      if (!setups.isEmpty()) {
        List<PooledShape> parts =
            setups.stream().flatMap(setup -> setup.in(part).stream()).toList();
        phases.add(
            new UsualPhase(part, PooledShape.merged(parts, usual.phase()), matchesIn(setups)));
      }
    }
    return phases;
  }

  private static int matchesIn(List<Setup> setups) {
    return (int) setups.stream().map(Setup::match).distinct().count();
  }
}
