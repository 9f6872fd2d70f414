package dev.touchline.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.Pitch;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.possession.Script;
import dev.touchline.teamwork.SimulatedSeason;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ActionValueTest {
  private static final MatchModels MODELS = SimulatedValues.MODELS;

  private static double[] values(String script) {
    return ActionValue.among(Script.of(script), Pitch.STANDARD, MODELS, Calibration.NONE).stream()
        .mapToDouble(ActionValue::value)
        .toArray();
  }

  private static double threat(double x, double y) {
    return MODELS.possession().threatAt(x, y, Pitch.STANDARD);
  }

  @Test
  void anAttacksValuesAddUpToItsChanceLessTheThreatThatItBeganWith() {
    String attack =
        """
        0 1 pass success none -20 5 10 20
        3 2 carry success none 10 20 30 18
        6 2 pass success none 33 18 42 2
        8 3 shot %s none 43 2""";
    double xg =
        MODELS.shots().shots(Script.of(attack.formatted("goal")), Pitch.STANDARD).get(0).xg();
    double[] values = values(attack.formatted("goal"));

    assertThat(values[0]).isCloseTo(threat(10, 20) - threat(-20, 5), within(1e-9));
    assertThat(Arrays.stream(values).sum()).isCloseTo(xg - threat(-20, 5), within(1e-9));
    assertThat(values(attack.formatted("off_target"))).isEqualTo(values);
  }

  @Test
  void whatALossCostsOneSideTheRegainGivesTheOther() {
    double[] values =
        values(
            """
            0 1 pass failure none -30 0 -25 5
            1 101 control success none 25 -5""");

    assertThat(values[0]).isLessThan(-threat(-30, 0));
    assertThat(values[1]).isCloseTo(-values[0], within(1e-9));
  }

  @Test
  void aLostDuelIsChargedToItsLoserAndNotToThePassBefore() {
    double[] values =
        values(
            """
            0 1 pass success none 0 0 30 0
            2 2 duel failure none 30 0
            2 101 duel success none -30 0
            3 102 pass success none -30 0 -30 10""");

    assertThat(values[0]).isPositive();
    assertThat(values[1]).isNegative().isEqualTo(-values[2]);
  }

  @Test
  void aPenaltyIsWorthItsChanceToWhoeverWinsItAndNothingToItsTaker() {
    double[] values =
        values(
            """
            0 1 carry success none 30 0 40 5
            2 101 foul failure none -40 -5
            60 2 shot goal penalty 41.5 0""");

    assertThat(values[0]).isCloseTo(MODELS.shots().penalty() - threat(30, 0), within(1e-9));
    assertThat(values[1]).isCloseTo(threat(40, 5) - MODELS.shots().penalty(), within(1e-9));
    assertThat(values[2]).isZero();
  }

  @Test
  void attacksDownOneFlankAreChargedToWhoeverDefendsIt() {
    Match match = SimulatedSeason.MATCHES.get(0);
    List<Action> raids =
        IntStream.range(0, 20)
            .mapToObj(
                raid -> Script.of(100 * raid + " 101 carry success none 15 -30 45 -14").get(0))
            .flatMap(
                raid ->
                    Stream.of(
                        Script.of(raid.seconds() + " 101 pass success throw_in 15 -34 15 -30")
                            .get(0),
                        raid))
            .toList();
    List<Action> own =
        match.actions().stream().filter(action -> action.side() == Side.HOME).toList();
    List<Action> raided =
        Stream.concat(own.stream(), raids.stream())
            .sorted(Comparator.comparing(Action::at))
            .toList();

    double left =
        defending(match, raided, Position.LEFT_BACK) - defending(match, own, Position.LEFT_BACK);
    double right =
        defending(match, raided, Position.RIGHT_BACK) - defending(match, own, Position.RIGHT_BACK);
    assertThat(left).isNegative().isLessThan(10 * right);
  }

  private static double defending(Match match, List<Action> actions, Position position) {
    return SimulatedValues.of(match.sheet(), actions).home().players().stream()
        .filter(one -> match.sheet().home().find(one.player()).orElseThrow().position() == position)
        .mapToDouble(one -> one.credit().inGoals(ValuePart.DEFENDING, 1))
        .sum();
  }
}
