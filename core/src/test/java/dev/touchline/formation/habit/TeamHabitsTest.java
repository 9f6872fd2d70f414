package dev.touchline.formation.habit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** In the simulated league, Southwick change at half-time when behind, and Northfield never do. */
class TeamHabitsTest {
  private static final List<Match> MATCHES =
      new League(5, 0.5, MatchPlan.FULL_HALF_SECONDS, 1)
          .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList();
  private static final List<Outing> OUTINGS =
      MATCHES.stream()
          .flatMap(
              match -> {
                MatchFormations shapes = MatchFormations.of(match.sheet(), match.tracking());
                return Stream.of(Side.values())
                    .map(side -> new Outing(match.sheet(), side, shapes));
              })
          .toList();
  private static final HabitCounts EVERYBODY =
      new HabitCounts(OUTINGS, new Standings(MATCHES.stream().map(Match::sheet).toList()));

  @Test
  void findsThePlantedHabitWithItsCount() {
    List<Outing> outings = outings("Southwick");
    long behind =
        outings.stream()
            .filter(
                each ->
                    each.sheet().scoreBefore(new Moment(2, 0)).orElseThrow().leadOf(each.side())
                        < 0)
            .count();

    TeamHabits southwick = habits(outings);

    assertThat(behind).isPositive();
    assertThat(southwick.likeliestChange(Situation.of(Situation.Kind.HALF_TIME_BEHIND)))
        .map(Habit::sentence)
        .get()
        .asString()
        .startsWith("Changed from a 5-3-2 to a 4-3-3 at half-time when behind")
        .contains(" in " + behind + " of " + behind + " match");
    assertThat(southwick.likeliestChange(Situation.of(Situation.Kind.HALF_TIME_AHEAD))).isEmpty();
  }

  @Test
  void aSteadyTeamHasOneShapeAndNoChanges() {
    TeamHabits northfield = habits(outings("Northfield"));

    assertThat(northfield.likeliestChanges()).isEmpty();
    assertThat(northfield.habits())
        .allMatch(habit -> habit.formation().equals("4-3-3") && habit.matches() == habit.outOf())
        .map(Habit::sentence)
        .contains("Defended in a 4-3-3 and attacked in a 4-3-3 in 5 of 5 matches")
        .anyMatch(sentence -> sentence.contains("against weaker opponents"))
        .anyMatch(sentence -> sentence.contains("against a 4-4-2"));
    UsualShape usual = northfield.usual(Phase.OUT).orElseThrow();
    assertThat(usual.pooled().formation()).isEqualTo("4-3-3");
    assertThat(usual.pooled().players()).hasSize(10).doesNotHaveDuplicates();
  }

  private static TeamHabits habits(List<Outing> outings) {
    Outing first = outings.get(0);
    return TeamHabits.of(first.sheet().team(first.side()).id(), outings, EVERYBODY);
  }

  private static List<Outing> outings(String team) {
    return OUTINGS.stream().filter(outing -> outing.team().name().startsWith(team)).toList();
  }
}
