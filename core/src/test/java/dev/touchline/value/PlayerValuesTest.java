package dev.touchline.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.teamwork.SimulatedSeason;
import dev.touchline.value.MatchValues.PlayerCredit;
import dev.touchline.value.MatchValues.TeamValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A league whose credit is planted: a rate for each player, what each team allows, and noise. */
class PlayerValuesTest {
  private static final int TEAMS = 20;
  private static final int PLAYERS = 11;
  private static final Credit NO_CREDIT = Credit.of(new double[ValuePart.ALL.size()]);

  private final Random random = new Random(8);
  private final double[] truth = random.doubles(TEAMS * PLAYERS, -0.15, 0.15).toArray();
  private final double[] allows = random.doubles(TEAMS, -0.1, 0.1).toArray();
  private final List<ValuedMatch> season =
      IntStream.range(0, TEAMS * TEAMS)
          .filter(tie -> tie / TEAMS != tie % TEAMS)
          .mapToObj(tie -> play(tie / TEAMS, tie % TEAMS))
          .toList();
  private final PlayerModel model = PlayerModelFit.of(List.of(season));

  private ValuedMatch play(int home, int away) {
    Score score =
        new Score((int) Math.round(5 + strength(home)), (int) Math.round(5 + strength(away)));
    MatchSheet sheet =
        SimulatedSeason.MATCHES.get(0).sheet().withTeams(sheetOf(home), sheetOf(away));
    return new ValuedMatch(
        new MatchSheet(
            sheet.id(),
            null,
            "",
            sheet.home(),
            sheet.away(),
            score,
            sheet.pitch(),
            List.of(new Period(1, 5400)),
            List.of(),
            false,
            true,
            sheet.details()),
        new MatchValues(side(home, away), side(away, home)));
  }

  private double strength(int team) {
    return Arrays.stream(truth, team * PLAYERS, (team + 1) * PLAYERS).sum()
        + random.nextGaussian() / 2;
  }

  private static TeamSheet sheetOf(int team) {
    return new TeamSheet(new TeamId("test", "" + team), "", null, List.of());
  }

  private TeamValues side(int team, int opponent) {
    List<PlayerCredit> players = new ArrayList<>();
    for (int player = team * PLAYERS; player < (team + 1) * PLAYERS; player++) {
      Credit credit =
          NO_CREDIT.plus(
              ValuePart.CREATING, truth[player] + allows[opponent] + 0.4 * random.nextGaussian());
      players.add(
          new PlayerCredit(
              new PlayerId("test", "" + player), PositionGroup.MIDFIELDER, 90, 0, 0, credit));
    }
    return new TeamValues(0, 0, 0, 0, players, List.of(), NO_CREDIT, 0);
  }

  private double trueValue(PlayerValue player) {
    return model.worth()
        * (truth[Integer.parseInt(player.player().id())]
            - Arrays.stream(truth).average().orElseThrow());
  }

  @Test
  void theFitFindsThePlantedVariances() {
    Spread players = model.of(ValuePart.CREATING).at(PositionGroup.MIDFIELDER).players();
    double scale = model.worth() * model.worth();

    assertThat(players.noise() / scale).isCloseTo(0.16, within(0.01));
    assertThat(players.between() / scale).isCloseTo(0.3 * 0.3 / 12, within(0.002));
  }

  @Test
  void intervalsCoverTheTruthAndShrinkingBeatsTheRawRate() {
    List<ValuedMatch> some =
        IntStream.range(0, 60).mapToObj(at -> season.get(at * 6 + at % 5)).toList();
    List<PlayerValue> values = PlayerValues.of(some, match -> 1, model);
    double covered = 0;
    double error = 0;
    double rawError = 0;
    for (PlayerValue player : values) {
      double real = trueValue(player);
      covered +=
          player.value().low() < real && real < player.value().high() ? 1.0 / values.size() : 0;
      error += Math.pow(player.value().value() - real, 2);
      rawError += 0.16 * model.worth() * model.worth() * 90 / player.minutes();
    }

    assertThat(covered).isBetween(0.9, 0.99);
    assertThat(error).isLessThan(rawError / 3);
  }

  @Test
  void aRunOfEasyOpponentsIsAllowedFor() {
    ToDoubleFunction<Integer> meanValue =
        sign ->
            PlayerValues.of(
                    season,
                    match ->
                        sign * allowedBy(match, Side.HOME) > 0.03
                                && sign * allowedBy(match, Side.AWAY) > 0.03
                            ? 1
                            : 0,
                    model)
                .stream()
                .mapToDouble(player -> player.value().value() - trueValue(player))
                .average()
                .orElseThrow();

    // Unadjusted, the two runs would be about 0.13 of credit apart.
    assertThat((meanValue.applyAsDouble(1) - meanValue.applyAsDouble(-1)) / model.worth())
        .isCloseTo(0, within(0.04));
  }

  private double allowedBy(ValuedMatch match, Side side) {
    return allows[Integer.parseInt(match.sheet().team(side).id().id())];
  }
}
