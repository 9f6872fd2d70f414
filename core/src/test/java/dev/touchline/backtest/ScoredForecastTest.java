package dev.touchline.backtest;

import static dev.touchline.teamwork.SimulatedSeason.HISTORY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Sheets;
import dev.touchline.match.Incident;
import dev.touchline.match.Moment;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoredForecastTest {
  private static final Forecast.Outlook OUTLOOK =
      new Forecast.Outlook(0, 0, 0, 0, 0, 0.5, 0.3, 0.2);

  /** The cumulative chances are 0.5 and 0.8, so a win scores (0.5² + 0.2²) / 2. */
  @ParameterizedTest
  @CsvSource({"1, 0.145, 0.5, 1", "0, 0.145, 0.3, 0", "-1, 0.445, 0.2, 0"})
  void eachResultIsScoredByTheDefinitions(int result, double rps, double chance, double hit) {
    ScoredForecast call =
        PlayedMatch.sidesOf(HISTORY.matches()).stream()
            .filter(side -> Integer.signum(side.sheet().score().leadOf(side.side())) == result)
            .map(side -> new ScoredForecast(ForecastMethod.COMBINED, side, OUTLOOK, Map.of()))
            .findFirst()
            .orElseThrow();

    assertThat(ForecastScore.RPS.of(call)).isCloseTo(rps, within(1e-12));
    assertThat(ForecastScore.LOG_LOSS.of(call)).isCloseTo(-Math.log(chance), within(1e-12));
    assertThat(ForecastScore.ACCURACY.of(call)).isEqualTo(hit);
  }

  @Test
  void aWinInExtraTimeIsADrawOverNinetyMinutes() {
    Incident late = new Incident(Incident.Kind.GOAL, new Moment(3, 60), Side.HOME, null, null);

    assertThat(ForecastScore.LOG_LOSS.of(wonAfterExtraTime(late))).isEqualTo(-Math.log(0.3));
    assertThat(wonAfterExtraTime().result()).as("with the goal untimed").isNaN();
  }

  private static ScoredForecast wonAfterExtraTime(Incident... goals) {
    PlayedMatch match =
        Sheets.withExtraTime(
            Sheets.match(null, Sheets.squad(1), Sheets.squad(2), new Score(1, 0), goals));
    return new ScoredForecast(ForecastMethod.COMBINED, match.seenBy(Side.HOME), OUTLOOK, Map.of());
  }
}
