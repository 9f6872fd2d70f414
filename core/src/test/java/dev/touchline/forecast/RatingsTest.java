package dev.touchline.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.history.MatchPlay;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Sheets;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.teamwork.SimulatedSeason;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.hipparchus.distribution.discrete.PoissonDistribution;
import org.junit.jupiter.api.Test;

class RatingsTest {
  private static final MatchSheet MODEL = SimulatedSeason.MATCHES.get(0).sheet();
  private static final RatingPrior PRIOR = new RatingPrior(1, 0.28, 0.27, 0.12, 0.45, 0);
  private static final double[] ATTACK = {0.4, 0.1, -0.1, -0.4};
  private static final double[] DEFENCE = {-0.3, 0.2, -0.1, 0.2};

  @Test
  void theChanceOfWinningIsTheSumOverDixonAndColessScores() {
    double rho = -0.1;
    double win = 0;
    for (int scored = 0; scored < 30; scored++) {
      for (int conceded = 0; conceded < scored; conceded++) {
        double tau = scored == 1 ? 1 + 0.9 * rho : 1;
        win +=
            tau
                * new PoissonDistribution(1.7).probability(scored)
                * new PoissonDistribution(0.9).probability(conceded);
      }
    }

    assertThat(Scorelines.winChance(1.7, 0.9, rho)).isCloseTo(win, within(1e-12));
  }

  @Test
  void plantedAttackDefenceHomeAdvantageAndRhoAreRecovered() {
    Random random = new Random(2);
    List<PlayedMatch> matches = new ArrayList<>();
    for (int i = 0; i < 24_000; i++) {
      int home = i % 4;
      int away = (home + 1 + i / 4 % 3) % 4;
      matches.add(
          match(
              home,
              away,
              draw(rate(home, away, 0.2), rate(away, home, -0.2), -0.15, random),
              Instant.EPOCH,
              List.of()));
    }

    Ratings ratings = rate(matches);

    Fixture fixture = Fixture.of(matches.get(0), TeamMatch::starters);
    assertThat(ratings.expected(fixture, Side.HOME)).isCloseTo(rate(0, 1, 0.2), within(0.08));
    assertThat(ratings.expected(fixture, Side.AWAY)).isCloseTo(rate(1, 0, -0.2), within(0.04));
    assertThat(ratings.rho()).isCloseTo(-0.15, within(0.03));
  }

  @Test
  void aMatchOneHalfLifeOldWeighsHalf() {
    List<PlayedMatch> matches = new ArrayList<>();
    matches.addAll(
        Collections.nCopies(2000, match(0, 1, new Score(4, 1), Instant.EPOCH, List.of())));
    matches.addAll(
        Collections.nCopies(
            2000,
            match(0, 1, new Score(1, 1), Instant.EPOCH.plus(Duration.ofDays(365)), List.of())));

    Ratings ratings = rate(matches);

    assertThat(ratings.expected(Fixture.of(matches.get(0), TeamMatch::starters), Side.HOME))
        .isCloseTo((4 * 0.5 + 1) / 1.5, within(0.01));
  }

  @Test
  void circumstancesAreSharesOfTheMatch() {
    List<Incident> incidents =
        List.of(
            new Incident(Incident.Kind.GOAL, new Moment(1, 9 * 60), Side.AWAY, null, null),
            new Incident(Incident.Kind.RED_CARD, new Moment(2, 0), Side.AWAY, null, null),
            new Incident(Incident.Kind.OWN_GOAL, new Moment(2, 9 * 60), Side.AWAY, null, null));

    Circumstances seen =
        Circumstances.of(match(0, 1, new Score(1, 1), Instant.EPOCH, incidents).seenBy(Side.HOME));

    assertThat(seen.extraPlayers()).isCloseTo(0.5, within(1e-9));
    assertThat(seen.lead()).isCloseTo(-0.5, within(1e-9));
  }

  @Test
  void levellingTakesAwayWhatAnExtraPlayerGave() {
    double ahead = new Circumstances(1, 0).levelled(2, PRIOR);
    double behind = new Circumstances(-1, 0).levelled(2, PRIOR);

    assertThat(ahead).isLessThan(2);
    assertThat(ahead * behind).isCloseTo(4, within(1e-9));
  }

  /** After 4-1 between unrated teams the error is 3, so the step is 0.035 × 3 log₁₀ 4. */
  @Test
  void piRatingsMoveByTheirDefinition() {
    PlayedMatch match = match(0, 1, new Score(4, 1), Instant.EPOCH, List.of());
    TeamId home = match.sheet().home().id();
    TeamId away = match.sheet().away().id();
    PiRatings ratings = new PiRatings(List.of(match));

    assertThat(ratings.rating(home, Side.HOME, false)).isCloseTo(0.063216, within(1e-6));
    assertThat(ratings.rating(home, Side.AWAY, false)).isCloseTo(0.044251, within(1e-6));
    assertThat(ratings.rating(away, Side.AWAY, false)).isCloseTo(-0.063216, within(1e-6));
    assertThat(ratings.margin(home, away, false))
        .isCloseTo(2 * (Math.pow(4, 0.035) - 1), within(1e-9));
  }

  @Test
  void aWinInExtraTimeIsADrawToPiRatingsAndToRho() {
    Incident late = new Incident(Incident.Kind.GOAL, new Moment(4, 60), Side.HOME, null, null);
    PlayedMatch match =
        Sheets.withExtraTime(match(0, 1, new Score(1, 0), Instant.EPOCH, List.of(late)));

    assertThat(new PiRatings(List.of(match)).rating(team(0).id(), Side.HOME, false)).isZero();
    // A goalless draw pulls ρ below its prior, and a 1-0 would push it above.
    assertThat(rate(List.of(match)).rho()).isLessThan(-0.06);
  }

  @Test
  void aPriorRecoversThePlantedSpreadAndHomeAdvantage() {
    Random random = new Random(4);
    double[] strength =
        random.doubles(16).map(draw -> 0.25 * Math.sqrt(12) * (draw - 0.5)).toArray();
    Map<TeamMatch, Double> season = new LinkedHashMap<>();
    for (int game = 0; game < 4 * 16 * 15; game++) {
      int home = game % 16;
      int away = (home + 1 + game / 16 % 15) % 16;
      double edge = 0.15 + strength[home] - strength[away];
      Score score = draw(1.3 * Math.exp(edge), 1.3 * Math.exp(-edge), 0, random);
      match(home, away, score, Instant.ofEpochSecond(game), List.of())
          .sides()
          .forEach(side -> season.put(side, goals(side)));
    }

    RatingPrior prior = RatingPrior.fit(Statistic.GOALS, List.of(season));

    assertThat(prior.homeAdvantage()).isCloseTo(0.3, within(0.08));
    assertThat(prior.dispersion()).isCloseTo(1, within(0.1));
    assertThat(prior.strengthSpread()).isCloseTo(0.25, within(0.06));
    assertThat(prior.opennessSpread()).isLessThan(0.08);
  }

  private static Ratings rate(List<PlayedMatch> matches) {
    return new Ratings(Statistic.GOALS, PRIOR, RatingsTest::goals, matches, null);
  }

  private static double goals(TeamMatch side) {
    return side.sheet().score().of(side.side());
  }

  private static double rate(int team, int opponent, double venue) {
    return Math.exp(0.2 + venue + ATTACK[team] + DEFENCE[opponent]);
  }

  private static Score draw(double home, double away, double rho, Random random) {
    double[] tau = {1 - home * away * rho, 1 + home * rho, 1 + away * rho, 1 - rho};
    double left = random.nextDouble();
    for (int scored = 0; scored < 15; scored++) {
      for (int conceded = 0; conceded < 15; conceded++) {
        left -=
            (scored < 2 && conceded < 2 ? tau[2 * scored + conceded] : 1)
                * new PoissonDistribution(home).probability(scored)
                * new PoissonDistribution(away).probability(conceded);
        if (left < 0) {
          return new Score(scored, conceded);
        }
      }
    }
    return new Score(15, 0);
  }

  private static PlayedMatch match(
      int home, int away, Score score, Instant kickOff, List<Incident> incidents) {
    return new PlayedMatch(
        new MatchSheet(
            MODEL.id(),
            kickOff,
            "",
            team(home),
            team(away),
            score,
            MODEL.pitch(),
            MODEL.periods(),
            incidents,
            true,
            false,
            MatchDetails.NONE),
        MatchPlay.NONE);
  }

  private static TeamSheet team(int number) {
    return new TeamSheet(new TeamId("test", "" + number), "Team " + number, null, List.of());
  }
}
