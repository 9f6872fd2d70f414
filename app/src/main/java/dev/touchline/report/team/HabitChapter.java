package dev.touchline.report.team;

import dev.touchline.drawing.Width;
import dev.touchline.formation.habit.Habit;
import dev.touchline.formation.habit.Situation;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import dev.touchline.table.Table;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a team does in each state of a match, always with counts. */
record HabitChapter(TeamHabits habits) implements Chapter {
  /** Once is an event. */
  private static final int FEWEST_MATCHES = 2;

  private static final int MOST_TOLD = 2;

  /** Changes that happened, each destination told once, in the situation that foretells it best. */
  @Override
  public List<Terms.Term> summary() {
    Set<String> told = new HashSet<>();
    return habits.habits().stream()
        .filter(habit -> habit.isChange() && habit.isDistinctive())
        .sorted(
            Comparator.comparingDouble(HabitChapter::reliability)
                .reversed()
                .thenComparingDouble(Habit::pValue))
        .filter(habit -> told.add(habit.destination()))
        .limit(MOST_TOLD)
        .map(
            habit ->
                new Terms.Term(
                    "Habit",
                    "%s. Other teams do in %s."
                        .formatted(habit.sentence(), Words.chance(habit.norm()))))
        .toList();
  }

  @Override
  public Section section() {
    List<Situation> situations =
        habits.habits().stream()
            .filter(habit -> habit.outOf() >= FEWEST_MATCHES)
            .map(Habit::situation)
            .filter(
                situation ->
                    situation.kind() != Situation.Kind.AGAINST_SHAPE || isTelling(situation))
            .distinct()
            .toList();
    Table.Builder<Situation> table =
        Table.of(situations).column("Situation", situation -> Words.capitalised(situation.label()));
    addShapes(table, "Played in", Habit.Kind.PLAYS);
    addShapes(table, "Defended in", Habit.Kind.DEFENDS);
    addShapes(table, "Attacked in", Habit.Kind.ATTACKS);
    table.column(
        "Repeated change",
        situation ->
            habits
                .likeliestChange(situation)
                .filter(habit -> habit.matches() >= FEWEST_MATCHES)
                .map(HabitChapter::cell)
                .orElse(""));
    return Section.of(
        "Habits",
        "What they did most often in each situation, in how many of the matches in which it arose. A star marks a change that they make clearly more often than other teams.",
        List.of(new Listing("situations", "", "", Width.FULL, table.build())));
  }

  /** Laplace's rule of succession, so that 3 of 3 ranks above 2 of 2 and both above 3 of 5. */
  private static double reliability(Habit habit) {
    return (habit.matches() + 1.0) / (habit.outOf() + 2);
  }

  private boolean isTelling(Situation situation) {
    return habits.likeliestChange(situation).filter(Habit::isDistinctive).isPresent();
  }

  private void addShapes(Table.Builder<Situation> table, String heading, Habit.Kind kind) {
    List<Habit> held = habits.habits().stream().filter(habit -> habit.kind() == kind).toList();
    if (!held.isEmpty()) {
      table.column(
          heading,
          situation ->
              held.stream()
                  .filter(habit -> habit.situation().equals(situation))
                  .findFirst()
                  .map(HabitChapter::cell)
                  .orElse(""));
    }
  }

  private static String cell(Habit habit) {
    String from = !habit.isChange() ? "" : habit.from().isEmpty() ? "To a " : habit.from() + " to ";
    String where = habit.kind() == Habit.Kind.CHANGES_ATTACK ? " in attack" : "";
    String star = habit.isChange() && habit.isDistinctive() ? " *" : "";
    return "%s%s%s (%s of %s)%s"
        .formatted(from, habit.formation(), where, habit.matches(), habit.outOf(), star);
  }
}
