package dev.touchline.formation.habit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.feed.Match;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import java.util.List;
import java.util.function.UnaryOperator;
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

  @Test
  void aShapeMerelyHeldIsNoChange() {
    for (Outing outing : OUTINGS) {
      boolean changed =
          outing.formations().changes(outing.side()).stream()
              .anyMatch(change -> !change.forced() && !change.renamed().isEmpty());

      assertThat(habits(List.of(outing)).habits().stream().anyMatch(Habit::isChange))
          .isEqualTo(changed);
    }
  }

  @Test
  void aCoachIsFollowedFromClubToClubAndLeftOutOfTheNorm() {
    List<Outing> led =
        Stream.of(outings("Northfield").get(0), outings("Southwick").get(0))
            .map(TeamHabitsTest::underOneCoach)
            .toList();
    long everybodys =
        OUTINGS.stream()
            .filter(
                one ->
                    habits(List.of(one)).habits().stream()
                        .anyMatch(
                            habit ->
                                habit.sentence().equals("Defended in a 4-3-3 in 1 of 1 match")))
            .count();

    CoachHabits coach = CoachHabits.among(led, EVERYBODY).get(0);

    Habit defence =
        coach.habits().stream()
            .filter(
                habit -> habit.kind() == Habit.Kind.DEFENDS && habit.formation().equals("4-3-3"))
            .findFirst()
            .orElseThrow();
    assertThat(coach.teams()).hasSize(2);
    assertThat(defence.outOf()).isEqualTo(2);
    assertThat(defence.norm())
        .isCloseTo((everybodys - defence.matches()) / (OUTINGS.size() - 2.0), within(1e-9));
  }

  /** With nothing known of the rate, every count of n trials is equally likely. */
  @Test
  void theTestOfAHabitIsBetaBinomial() {
    assertThat(HabitCounts.tail(3, 4, 1, 1)).isCloseTo(2 / 5.0, within(1e-12));
    assertThat(HabitCounts.tail(2, 2, 1, 9)).isCloseTo(1 / 10.0 * 2 / 11, within(1e-12));
  }

  private static Outing underOneCoach(Outing outing) {
    UnaryOperator<TeamSheet> coached =
        team -> new TeamSheet(team.id(), team.name(), null, team.squad(), "Coach", List.of());
    MatchSheet sheet = outing.sheet();
    return new Outing(
        sheet.withTeams(coached.apply(sheet.home()), coached.apply(sheet.away())),
        outing.side(),
        outing.formations());
  }

  private static TeamHabits habits(List<Outing> outings) {
    Outing first = outings.get(0);
    return TeamHabits.of(first.sheet().team(first.side()).id(), outings, EVERYBODY);
  }

  private static List<Outing> outings(String team) {
    return OUTINGS.stream().filter(outing -> outing.team().name().startsWith(team)).toList();
  }
}
