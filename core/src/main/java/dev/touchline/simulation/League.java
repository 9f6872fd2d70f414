package dev.touchline.simulation;

import static dev.touchline.simulation.PlantedShape.FIVE_FOUR_ONE;
import static dev.touchline.simulation.PlantedShape.FIVE_THREE_TWO;
import static dev.touchline.simulation.PlantedShape.FOUR_FOUR_TWO;
import static dev.touchline.simulation.PlantedShape.FOUR_THREE_THREE;
import static dev.touchline.simulation.PlantedShape.FOUR_TWO_THREE_ONE;
import static dev.touchline.simulation.PlantedShape.THREE_FIVE_TWO;
import static dev.touchline.simulation.PlantedShape.THREE_FOUR_THREE;

import dev.touchline.match.Moment;
import dev.touchline.match.Point;
import dev.touchline.simulation.TeamPlan.When;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Six fictional teams of different strength, each with its own shapes and habits, that play a round
 * of three matches a week. Five rounds have everybody meet once.
 *
 * @param frameRate frames a second
 * @param halfSeconds the length of a half; the times of changes shrink with it
 */
public record League(int rounds, double frameRate, int halfSeconds, long seed) {
  private static final double ROTATION_CHANCE = 0.18;
  private static final int SUBSTITUTIONS = 3;
  private static final int PLAYMAKER = 5;

  /** Substitutions are made from the pivot forwards. */
  private static final int FIRST_TIRING_ROLE = 4;

  /** The away side has a player sent off in the second match, and again this many matches on. */
  private static final int MATCHES_PER_RED_CARD = 14;

  /** The fixtures in order of kick-off, each ready for {@link Simulator#play}. */
  public List<MatchPlan> fixtures() {
    List<TeamPlan> teams = teams();
    SplittableRandom random = new SplittableRandom(seed);
    List<MatchPlan> fixtures = new ArrayList<>();
    int circle = teams.size() - 1;
    for (int round = 0; round < rounds; round++) {
      Instant kickOff = MatchPlan.OPENING_DAY.plus(Duration.ofDays(7L * round));
      for (int pair = 0; pair < teams.size() / 2; pair++) {
        TeamPlan first = teams.get((round + pair) % circle);
        TeamPlan second = teams.get(pair == 0 ? circle : (round + circle - pair) % circle);
        int number = fixtures.size() + 1;
        TeamPlan home = selected(round % 2 == 0 ? first : second, random);
        TeamPlan away = selected(round % 2 == 0 ? second : first, random);
        if (number % MATCHES_PER_RED_CARD == 2) {
          away = away.withDismissal(minute(58));
        }
        fixtures.add(
            new MatchPlan(number, kickOff, home, away, frameRate, halfSeconds, random.nextLong()));
      }
    }
    return fixtures;
  }

  /** The teams as they are before rotation and substitutions, strongest first. */
  public List<TeamPlan> teams() {
    Tactics wingersFollowed = Tactics.of(FOUR_FOUR_TWO).withMarking(Tactics.Marking.FULL_BACKS);
    return List.of(
        TeamPlan.of(1, "Northfield", Tactics.of(FOUR_THREE_THREE).withHighPress())
            .withStrength(0.9)
            .withCorners(Corners.SHORT),
        TeamPlan.of(2, "Eastmere", Tactics.of(FOUR_TWO_THREE_ONE, FOUR_FOUR_TWO))
            .withStrength(0.5)
            .withCorners(Corners.FAR_POST)
            .changing(minute(65), When.AHEAD, Tactics.of(THREE_FOUR_THREE, FIVE_FOUR_ONE)),
        TeamPlan.of(3, "Southwick", Tactics.of(THREE_FIVE_TWO, FIVE_THREE_TWO))
            .withStrength(0.1)
            .withCorners(Corners.VARIED)
            .changing(minute(45), When.BEHIND, Tactics.of(FOUR_THREE_THREE)),
        TeamPlan.of(4, "Westhaven", wingersFollowed)
            .withStrength(-0.2)
            .withCorners(Corners.VARIED)
            .withStar(PLAYMAKER),
        TeamPlan.of(5, "Highmoor", Tactics.of(FOUR_TWO_THREE_ONE).withHole(new Point(-16, 14)))
            .withStrength(-0.5)
            .withCorners(Corners.VARIED),
        TeamPlan.of(6, "Lowbridge", Tactics.of(THREE_FOUR_THREE, FIVE_FOUR_ONE))
            .withStrength(-0.8)
            .withCorners(Corners.VARIED)
            .changing(minute(60), When.BEHIND, Tactics.of(FOUR_FOUR_TWO)));
  }

  private TeamPlan selected(TeamPlan team, SplittableRandom random) {
    Set<Integer> rested =
        IntStream.range(0, TeamPlan.ROLES)
            .filter(role -> random.nextDouble() < ROTATION_CHANCE && !team.stars().contains(role))
            .boxed()
            .collect(Collectors.toSet());
    TeamPlan plan = team.resting(rested);
    int[] tiring =
        random.ints(FIRST_TIRING_ROLE, TeamPlan.KEEPER).distinct().limit(SUBSTITUTIONS).toArray();
    for (int role : tiring) {
      plan = plan.substituting(minute(random.nextInt(58, 84)), role);
    }
    return plan;
  }

  /** A minute of the second half on the stadium clock. */
  private Moment minute(int minute) {
    return new Moment(2, (minute - 45) * halfSeconds / 45.0);
  }
}
