package dev.touchline.report.team;

import dev.touchline.drawing.Width;
import dev.touchline.formation.habit.Habit;
import dev.touchline.formation.habit.Situation;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.shape.Phase;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Finding.Topic;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a team does in each state of a match, always with counts. */
record HabitChapter(TeamHabits habits) implements Chapter {
  /** Once is an event. A habit takes this many matches, and half of those that had the chance. */
  private static final int FEWEST_MATCHES = 2;

  /** There are so many of these that luck alone would give some team a habit in one. */
  private static final Set<Situation.Kind> BY_OPPONENT =
      Set.of(
          Situation.Kind.STRONGER_OPPONENT,
          Situation.Kind.WEAKER_OPPONENT,
          Situation.Kind.AGAINST_SHAPE);

  /** These say when as well as why, so they are preferred on equal evidence. */
  private static final Set<Situation.Kind> TIMED =
      Set.of(
          Situation.Kind.AHEAD_LATE,
          Situation.Kind.BEHIND_LATE,
          Situation.Kind.HALF_TIME_AHEAD,
          Situation.Kind.HALF_TIME_BEHIND);

  /** Each shape is told once, in the situation that foretells it best. */
  @Override
  public List<Finding> findings() {
    Set<String> told = new HashSet<>();
    return habits.habits().stream()
        .filter(habit -> habit.isChange() || isOutOfTheOrdinary(habit))
        .filter(HabitChapter::isEstablished)
        .sorted(
            Comparator.comparingDouble(HabitChapter::strength)
                .reversed()
                .thenComparing(habit -> !TIMED.contains(habit.situation().kind())))
        .filter(habit -> told.add(phaseOf(habit) + habit.formation()))
        .map(habit -> new Finding(Topic.HABIT, claim(habit), habit.sentence() + "."))
        .toList();
  }

  @Override
  public Section section() {
    List<Situation> situations =
        habits.habits().stream()
            .filter(habit -> habit.outOf() >= FEWEST_MATCHES)
            .map(Habit::situation)
            .distinct()
            .toList();
    Table table =
        Table.of(situations)
            .column("Situation", situation -> Words.capitalised(situation.label()))
            .column("Defended in", situation -> commonest(situation, Habit.Kind.DEFENDS))
            .column("Attacked in", situation -> commonest(situation, Habit.Kind.ATTACKS))
            .column(
                "Likeliest change",
                situation -> habits.likeliestChange(situation).map(HabitChapter::cell).orElse(""))
            .build();
    return Section.of(
        "Habits",
        "What they did most often in each situation, in how many of the matches in which it arose.",
        List.of(new Listing("situations", "", "", Width.FULL, table)));
  }

  private static boolean isEstablished(Habit habit) {
    int fewest = FEWEST_MATCHES + (BY_OPPONENT.contains(habit.situation().kind()) ? 1 : 0);
    return habit.matches() >= fewest && 2 * habit.matches() >= habit.outOf();
  }

  /** A shape that is held in some situation, and is not the team's usual one. */
  private boolean isOutOfTheOrdinary(Habit habit) {
    return habit.kind() != Habit.Kind.PAIRS
        && habit.situation().kind() != Situation.Kind.OVERALL
        && habits
            .usual(phaseOf(habit))
            .filter(usual -> !usual.formation().equals(habit.formation()))
            .isPresent();
  }

  private static Phase phaseOf(Habit habit) {
    boolean attacking =
        habit.kind() == Habit.Kind.ATTACKS || habit.kind() == Habit.Kind.CHANGES_ATTACK;
    return attacking ? Phase.IN : Phase.OUT;
  }

  /** Laplace's rule of succession, so that 3 of 3 ranks above 2 of 2 and both above 3 of 5. */
  private static double strength(Habit habit) {
    // A habit that does not say when is worth one miss less than one that does.
    int vagueness = habit.situation().kind() == Situation.Kind.OVERALL ? 1 : 0;
    return (habit.matches() + 1.0) / (habit.outOf() + 2 + vagueness);
  }

  private static String claim(Habit habit) {
    Situation situation = habit.situation();
    String when =
        situation.kind() == Situation.Kind.OVERALL ? "during the match" : situation.label();
    return "Expect a switch to a %s %s %s."
        .formatted(
            habit.formation(), phaseOf(habit) == Phase.IN ? "in attack" : "in defence", when);
  }

  private String commonest(Situation situation, Habit.Kind kind) {
    return habits.habits().stream()
        .filter(habit -> habit.situation().equals(situation) && habit.kind() == kind)
        .findFirst()
        .map(HabitChapter::cell)
        .orElse("");
  }

  private static String cell(Habit habit) {
    String from = habit.isChange() ? habit.from() + " to " : "";
    String where = habit.kind() == Habit.Kind.CHANGES_ATTACK ? " in attack" : "";
    return "%s%s%s (%s of %s)"
        .formatted(from, habit.formation(), where, habit.matches(), habit.outOf());
  }
}
