package dev.touchline.recruit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.feed.events.ActionDraft;
import dev.touchline.history.Competition;
import dev.touchline.history.Team;
import dev.touchline.match.Biography;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimilarityTest {
  private static final int MATCHES = 8;

  /** Away player N has the habits of home player N, and nobody else has. */
  private static PlayingStyles twins(UnaryOperator<PlayerId> inLaterHalf, int matches) {
    SplittableRandom random = new SplittableRandom(7);
    PlayingStyles styles = new PlayingStyles();
    for (int number = 0; number < matches; number++) {
      List<Action> actions = new ArrayList<>();
      for (Side side : Side.values()) {
        for (int shirt = 0; shirt < 11; shirt++) {
          for (int pass = 0; pass < 40; pass++) {
            double x = -40 + 25 * (shirt / 3) + random.nextDouble(-15, 15);
            double y = -20 + 20 * (shirt % 3) + random.nextDouble(-12, 12);
            actions.add(
                new ActionDraft(new Moment(1, pass), side, id(side, shirt))
                    .from(x, y)
                    .to(x + 8, y)
                    .pass(true, Action.Restart.NONE, null));
          }
        }
      }
      styles.add(
          MatchSheet.listed(
              new MatchId("test", "" + number),
              null,
              "",
              team(Side.HOME),
              team(Side.AWAY),
              null,
              List.of()),
          actions,
          number < matches / 2 ? player -> player : inLaterHalf);
    }
    return styles;
  }

  private static PlayerId id(Side side, int shirt) {
    return new PlayerId("test", side + "" + shirt);
  }

  private static TeamSheet team(Side side) {
    return new TeamSheet(
        new TeamId("test", side.name()),
        side.name(),
        null,
        IntStream.range(0, 11)
            .mapToObj(
                shirt ->
                    new Player(
                        id(side, shirt),
                        "",
                        shirt,
                        Position.UNKNOWN,
                        true,
                        List.of(new Interval(1, 0, 5400))))
            .toList());
  }

  @Test
  void aPlantedTwinIsTheLikestAndLikenessIsMutual() {
    PlayingStyles styles = twins(player -> player, MATCHES);
    Similarity similarity = new Similarity(styles);

    for (int shirt = 0; shirt < 11; shirt++) {
      Similarity.Likeness there = similarity.to(id(Side.HOME, shirt), styles.players(), 1).get(0);
      Similarity.Likeness back = similarity.to(id(Side.AWAY, shirt), styles.players(), 1).get(0);
      assertThat(there.other()).isEqualTo(id(Side.AWAY, shirt));
      assertThat(there.similarity()).isCloseTo(back.similarity(), within(1e-12)).isGreaterThan(0.7);
    }
  }

  @Test
  void oneMatchCannotTellStyleFromNoise() {
    PlayingStyles styles = twins(player -> player, 1);

    assertThat(new Similarity(styles).to(id(Side.HOME, 3), styles.players(), 5)).isEmpty();
  }

  @Test
  void aHalfSeasonHasThreeEqualsOfWhichOneIsItsOwnPlayers() {
    Recognition recognition = Recognition.of(twins(Recognition::later, MATCHES), 300);

    assertThat(recognition.cases()).isEqualTo(44);
    assertThat(recognition.amongTen()).isEqualTo(1);
    assertThat(recognition.first()).isCloseTo(1.0 / 3, within(0.2));
  }

  @Test
  void anUnknownAgeOrFootFailsAFilterOnIt() {
    Prospect player = leftBack();

    assertThat(
            new ProspectFilter(null, null, null, Biography.Foot.LEFT, Position.LEFT_BACK)
                .admits(player, 450))
        .isTrue();
    assertThat(new ProspectFilter(null, null, 30, null, null).admits(player, 450)).isFalse();
    assertThat(ProspectFilter.ANYBODY.admits(player, 600)).isFalse();
  }

  @Test
  void aFilterOnALineAdmitsEveryPositionInIt() {
    Prospect player = leftBack();

    assertThat(Position.values())
        .filteredOn(
            wanted -> new ProspectFilter(null, null, null, null, wanted).admits(player, 450))
        .containsExactly(Position.DEFENDER, Position.LEFT_BACK);
  }

  /** Two-footed, of unknown age, with 500 minutes. */
  private static Prospect leftBack() {
    return new Prospect(
        id(Side.HOME, 1),
        "",
        Team.of(team(Side.HOME)),
        new Competition("test", ""),
        Position.LEFT_BACK,
        500,
        null,
        Biography.Foot.BOTH);
  }
}
