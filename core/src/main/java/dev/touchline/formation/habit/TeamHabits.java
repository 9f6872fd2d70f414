package dev.touchline.formation.habit;

import dev.touchline.formation.habit.MatchChoices.Deed;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.formation.spell.PhaseShape;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.Spell;
import dev.touchline.formation.spell.Style;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A team over some matches, leaving out the time that it was a player short.
 *
 * @param shapes in possession and then out of it, the most used first
 * @param phases pooled over the time in which the team held its usual shape for that phase
 * @param habits by situation and kind, the commonest first
 */
public record TeamHabits(
    TeamId team,
    int matches,
    List<UsualShape> shapes,
    List<PhaseShape> phases,
    List<Habit> habits) {
  private static final Comparator<Habit> ORDER =
      Comparator.comparing(Habit::situation)
          .thenComparing(Habit::kind)
          .thenComparingInt(habit -> -habit.matches());

  public TeamHabits {
    shapes = List.copyOf(shapes);
    phases = List.copyOf(phases);
    habits = List.copyOf(habits);
  }

  public static TeamHabits of(TeamId team, List<Outing> outings, Standings standings) {
    List<Setup> setups =
        outings.stream()
            .flatMap(outing -> outing.setups().stream())
            .filter(MatchChoices::atFullStrength)
            .toList();
    List<UsualShape> shapes = new ArrayList<>();
    List<PhaseShape> phases = new ArrayList<>();
    for (Phase phase : Phase.IN_AND_OUT) {
      List<List<Setup>> groups = byFormation(setups, phase);
      groups.forEach(group -> shapes.add(pool(group, phase)));
      groups.stream().findFirst().ifPresent(usual -> phases.addAll(gamePhases(usual, phase)));
    }
    return new TeamHabits(team, outings.size(), shapes, phases, count(team, outings, standings));
  }

  /** The shape that the team held longest in a phase. */
  public Optional<UsualShape> usual(Phase phase) {
    return shapes.stream().filter(shape -> shape.phase() == phase).findFirst();
  }

  /** The change that the team made in most matches in a situation, if it made any. */
  public Optional<Habit> likeliestChange(Situation situation) {
    return habits.stream()
        .filter(habit -> habit.isChange() && habit.situation().equals(situation))
        .max(Comparator.comparingInt(Habit::matches));
  }

  /** One for each situation in which the team made any. */
  public List<Habit> likeliestChanges() {
    return habits.stream()
        .map(Habit::situation)
        .distinct()
        .flatMap(situation -> likeliestChange(situation).stream())
        .toList();
  }

  private static List<List<Setup>> byFormation(List<Setup> setups, Phase phase) {
    Map<String, List<Setup>> groups =
        setups.stream()
            .collect(
                Collectors.groupingBy(
                    setup -> setup.formation(phase), TreeMap::new, Collectors.toList()));
    groups.remove(Naming.UNKNOWN);
    return groups.values().stream()
        .sorted(Comparator.comparingDouble(group -> -minutes(group)))
        .toList();
  }

  private static UsualShape pool(List<Setup> group, Phase phase) {
    List<PooledShape> parts =
        group.stream().flatMap(setup -> setup.spell(phase).stream()).map(Spell::pooled).toList();
    return new UsualShape(
        phase,
        group.get(0).formation(phase),
        PooledShape.merged(parts, phase),
        (int) group.stream().map(Setup::match).distinct().count(),
        minutes(group),
        group.stream().map(Setup::style).reduce(Style.NONE, Style::plus));
  }

  private static List<PhaseShape> gamePhases(List<Setup> usual, Phase phase) {
    Map<GamePhase, List<PooledShape>> parts = new TreeMap<>();
    usual.stream()
        .flatMap(setup -> setup.phases().stream())
        .filter(each -> each.gamePhase().phase() == phase)
        .forEach(
            each ->
                parts
                    .computeIfAbsent(each.gamePhase(), part -> new ArrayList<>())
                    .add(each.pooled()));
    return parts.entrySet().stream()
        .map(each -> new PhaseShape(each.getKey(), PooledShape.merged(each.getValue(), phase)))
        .toList();
  }

  private static double minutes(List<Setup> setups) {
    return setups.stream().mapToDouble(Setup::seconds).sum() / 60;
  }

  private static List<Habit> count(TeamId team, List<Outing> outings, Standings standings) {
    record Key(Situation situation, Deed deed) {}
    Map<Situation, Integer> arisen = new TreeMap<>();
    Map<Key, Integer> done = new LinkedHashMap<>();
    for (Outing outing : outings) {
      new MatchChoices(outing, standings)
          .deeds()
          .forEach(
              (situation, deeds) -> {
                arisen.merge(situation, 1, Integer::sum);
                deeds.forEach(deed -> done.merge(new Key(situation, deed), 1, Integer::sum));
              });
    }
    List<Habit> habits = new ArrayList<>();
    done.forEach(
        (key, matches) -> {
          Deed deed = key.deed();
          int outOf = arisen.getOrDefault(key.situation(), matches);
          habits.add(
              new Habit(
                  team,
                  key.situation(),
                  deed.kind(),
                  deed.from(),
                  deed.formation(),
                  matches,
                  outOf));
        });
    habits.sort(ORDER);
    return habits;
  }
}
