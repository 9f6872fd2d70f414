package dev.touchline.formation.habit;

import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A coach's habits at every club and in every season.
 *
 * @param teams in the order in which the coach first led them
 */
public record CoachHabits(String coach, List<TeamId> teams, List<Habit> habits) {
  public CoachHabits {
    teams = List.copyOf(teams);
    habits = List.copyOf(habits);
  }

  /** By name. Takes outings in order of time, and passes over those with no coach named. */
  public static List<CoachHabits> among(List<Outing> outings, HabitCounts everybody) {
    Map<String, List<Outing>> byCoach = new TreeMap<>();
    for (Outing outing : outings) {
      String coach = outing.team().coach();
      if (coach != null) {
        byCoach.computeIfAbsent(coach, name -> new ArrayList<>()).add(outing);
      }
    }
    List<CoachHabits> coaches = new ArrayList<>();
    byCoach.forEach(
        (coach, own) -> {
          List<TeamId> teams = own.stream().map(outing -> outing.team().id()).distinct().toList();
          coaches.add(new CoachHabits(coach, teams, everybody.habitsOf(own)));
        });
    return coaches;
  }
}
