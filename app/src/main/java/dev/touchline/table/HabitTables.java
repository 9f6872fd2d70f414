package dev.touchline.table;

import dev.touchline.analysis.Names;
import dev.touchline.formation.habit.Habit;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualShape;
import java.util.List;

/** Tables of what teams do from match to match. */
public final class HabitTables {
  private HabitTables() {}

  public static Table habits(List<Habit> habits, Names names) {
    return TeamColumns.ofTeams(habits, Habit::team, names)
        .column("situation", habit -> habit.situation().label())
        .column("habit", Habit::kind)
        .column("from", Habit::from)
        .column("formation", Habit::formation)
        .column("matches", Habit::matches)
        .column("out_of", Habit::outOf)
        .column("summary", Habit::sentence)
        .column("vendor", habit -> habit.team().vendor())
        .build();
  }

  /** Each team's shapes, with how it used the ball while it held them. */
  public static Table style(List<TeamHabits> teams, Names names) {
    List<Part<TeamHabits, UsualShape>> rows = Part.all(teams, TeamHabits::shapes);
    return TeamColumns.ofTeams(rows, row -> row.whole().team(), names)
        .column("phase", row -> row.item().phase())
        .column("formation", row -> row.item().formation())
        .column("matches", row -> row.item().matches())
        .column("out_of", row -> row.whole().matches())
        .number("minutes", 0, row -> row.item().minutes())
        .number("ball_share", 2, row -> row.item().style().ballShare())
        .number("directness", 2, row -> row.item().style().directness())
        .number("left_share", 2, row -> row.item().style().leftShare())
        .number("right_share", 2, row -> row.item().style().rightShare())
        .column("vendor", row -> row.whole().team().vendor())
        .build();
  }
}
