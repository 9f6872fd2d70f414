package dev.touchline.finding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.finding.measure.Amount;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.Theme;
import dev.touchline.finding.measure.Unit;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seasons drawn from the model itself, with the differences between teams planted or absent. */
class FindingEngineTest {
  private static final int TEAMS = 20;

  /** The truth of these seasons: teams never change, and opponents have no say. */
  private static final PersistenceModel MODEL =
      new PersistenceModel(1e9, 1, new PersistenceModel.Prior(0.3, 0, 0, 0), new TreeMap<>());

  private static final List<Measure> TOLD =
      Measures.ALL.stream()
          .filter(
              measure ->
                  measure.above() != null
                      && measure.below() != null
                      && measure.unit() == Unit.PERCENT)
          .toList();

  /** A side's true value on a measure against an opponent, in standard deviations of the noise. */
  private interface Truth {
    double of(Measure measure, int team, int opponent);
  }

  private static List<Performance> season(int rounds, long seed, Truth truth) {
    Random random = new Random(seed);
    List<Performance> played = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      for (int pair = 0; pair < TEAMS / 2; pair++) {
        int home = (round + pair) % (TEAMS - 1);
        int away = pair == 0 ? TEAMS - 1 : (round + TEAMS - 1 - pair) % (TEAMS - 1);
        MatchSheet match = BareSheet.of(played.size(), 7 * round, home, away);
        played.add(new Performance(match, Side.HOME, amounts(truth, home, away, random)));
        played.add(new Performance(match, Side.AWAY, amounts(truth, away, home, random)));
      }
    }
    return played;
  }

  private static List<Amount> amounts(Truth truth, int team, int opponent, Random random) {
    return TOLD.stream()
        .map(
            measure ->
                new Amount(
                    measure.name(),
                    50 + 10 * (truth.of(measure, team, opponent) + random.nextGaussian()),
                    100))
        .toList();
  }

  private static Truth differingBy(double spread) {
    return (measure, team, opponent) ->
        spread * new SplittableRandom(31L * measure.name().hashCode() + team).nextGaussian();
  }

  private static FindingEngine engine(List<Performance> known) {
    return new FindingEngine(
        Profile.of(Scope.ALL.withLast(6), known), new Persistence(known, MODEL));
  }

  private static double findingsPerReport(List<Performance> known) {
    FindingEngine engine = engine(known);
    return IntStream.range(0, TEAMS)
        .map(team -> engine.findings(BareSheet.team(team)).size())
        .average()
        .orElseThrow();
  }

  @Test
  void findingsHoldAsOftenAsTheySay() {
    List<Performance> season = season(38, 1, differingBy(0.55));
    FindingBacktest backtest = new FindingBacktest();
    for (Checkpoint point : Checkpoint.through(season, 6)) {
      backtest.add(point, engine(point.earlier(season)), Performance.byTeam(season).keySet());
    }

    FindingBacktest.Summary all = backtest.summaries().get(0);
    assertThat(all.perReport()).isGreaterThan(3);
    assertThat(all.held().value())
        .isCloseTo(all.stated(), within(0.04))
        .isGreaterThan(all.baseline());
  }

  @Test
  void whereTeamsDoNotDifferNothingIsSaidAlthoughTheModelExpectsThemTo() {
    for (int rounds : List.of(3, 6, 19)) {
      assertThat(findingsPerReport(season(rounds, rounds, differingBy(0))))
          .as("after %s rounds", rounds)
          .isLessThan(0.3);
    }
  }

  @Test
  void withLittleEvidenceLittleIsSaid() {
    assertThat(findingsPerReport(season(1, 2, differingBy(0.55)))).isLessThan(1);
    assertThat(findingsPerReport(season(12, 2, differingBy(0.55)))).isGreaterThan(3);
  }

  @Test
  void oneThingIsSaidOnce() {
    Truth strong =
        (measure, team, opponent) ->
            team == 0 && measure.theme() == Theme.POSSESSION
                ? 4
                : differingBy(0.55).of(measure, team, opponent);

    assertThat(engine(season(12, 3, strong)).findings(BareSheet.team(0)))
        .map(finding -> finding.measure().theme())
        .contains(Theme.POSSESSION)
        .doesNotHaveDuplicates();
  }

  @Test
  void whatItsLastOpponentsDoToEveryoneIsNotCreditedToATeam() {
    Measure measure = Measures.named("long_balls");
    List<TeamId> met =
        Performance.byTeam(season(12, 0, differingBy(0))).get(BareSheet.team(0)).stream()
            .map(Performance::opponent)
            .toList();
    Truth forced =
        (any, team, opponent) -> team != 0 ? differingBy(0.55).of(any, team, opponent) : 0;
    Truth pressed =
        (any, team, opponent) ->
            forced.of(any, team, opponent)
                + (any.equals(measure) && met.contains(BareSheet.team(opponent)) ? 3 : 0);
    List<Performance> known = season(12, 4, pressed);
    PersistenceModel model =
        new PersistenceModel(1000, 1, new PersistenceModel.Prior(0.3, 2, 0, 0), new TreeMap<>());
    FindingEngine engine = new FindingEngine(new Profile(known), new Persistence(known, model));

    assertThat(engine.standingOut(BareSheet.team(0))).map(Profile.Entry::measure).contains(measure);
    assertThat(engine.findings(BareSheet.team(0))).map(Finding::measure).doesNotContain(measure);
  }

  @Test
  void aClubsOwnMatchesAreEnough() {
    Measure measure = Measures.named("long_balls");
    Truth direct =
        (any, team, opponent) ->
            team == 0 && any.equals(measure) ? 2 : differingBy(0.55).of(any, team, opponent);
    List<Performance> known =
        season(38, 5, direct).stream()
            .filter(one -> one.match().involves(BareSheet.team(0)))
            .toList();

    assertThat(engine(known).findings(BareSheet.team(0)))
        .map(finding -> finding.verdict().claim())
        .contains("They play long.");
  }

  @Test
  void theFitRecoversThePlantedVariances() {
    PersistenceModel fitted = PersistenceFit.fit(List.of(season(20, 6, differingBy(0.55))));

    assertThat(fitted.usual().team()).isCloseTo(0.3, within(0.08));
    assertThat(fitted.usual().opponent()).isLessThan(0.03);
  }

  @Test
  void equalValuesShareARankAndAreNotToldAsOneLeader() {
    List<Performance> played = new ArrayList<>();
    List<Double> values = List.of(60.0, 60.0, 50.0, 30.0);
    for (int team = 0; team < values.size(); team++) {
      played.add(
          new Performance(
              BareSheet.of(team, 0, team, 9),
              Side.HOME,
              List.of(new Amount("possession", values.get(team), 100))));
    }

    assertThat(new Profile(played).of(Measures.named("possession")))
        .allMatch(entry -> entry.norm() == 50)
        .map(Profile.Entry::shownRank)
        .containsExactly("joint 1st of 4", "joint 1st of 4", "3rd of 4", "4th of 4");
  }
}
