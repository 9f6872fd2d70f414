package dev.touchline.feed.tracking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.touchline.feed.Match;
import dev.touchline.feed.MatchListing;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.TrackedPeriod;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Staged matches in which shirt 11 keeps goal and the others stand in a row up the pitch. */
class TrackingFeedTest {
  private static final int KEEPER = 11;

  private final MatchListing listing = new MatchListing("test", "m");
  private final Frame frame = new Frame();
  private TrackingFeed feed = new TrackingFeed(listing.sheet());

  @Test
  void positionsOverruleTheMetadataOnDirection() {
    feed.homeAttacks(3, Direction.LEFTWARDS);
    play(3, 10, 1, time -> bothTeams());
    Match match = feed.assemble();

    assertThat(only(match).homeAttacks()).isEqualTo(Direction.RIGHTWARDS);
    assertThat(warnings(match)).anyMatch(text -> text.contains("wrong ends"));
  }

  @Test
  void oneFrameGivesTheSameDirectionAsMany() {
    play(1, 1, 1, time -> bothTeams());
    play(2, 500, 1, time -> bothTeams());

    assertThat(feed.assemble().tracking().periods())
        .allMatch(period -> period.homeAttacks() == Direction.RIGHTWARDS);
  }

  @Test
  void framesAreTurnedBackWhereTheTeamsSwapEndsWithinAPeriod() {
    play(
        1,
        200,
        1,
        time -> {
          line(time < 120 ? Side.HOME : Side.AWAY, -1, 0);
          line(time < 120 ? Side.AWAY : Side.HOME, 1, 0);
        });

    Match match = feed.assemble();

    assertThat(only(match).homeAttacks()).isEqualTo(Direction.RIGHTWARDS);
    assertThat(only(match).players())
        .allMatch(
            one ->
                IntStream.range(0, 200).allMatch(time -> one.track().x(time) == one.track().x(0)));
    assertThat(match.notes()).anyMatch(note -> note.detail().contains("swap ends at 120 s"));
  }

  @Test
  void theOrderOfFramesMakesNoDifferenceAndRepeatsAreDropped() {
    List<Integer> times =
        new ArrayList<>(IntStream.range(0, 100).map(index -> index / 2).boxed().toList());
    Collections.shuffle(times, new Random(1));
    for (int time : times) {
      place(Side.HOME, 7, time);
      feed.add(1, time, frame);
    }
    Match match = feed.assemble();

    assertThat(IntStream.range(0, 50))
        .allMatch(time -> only(match).players().get(0).track().x(time) == time);
    assertThat(match.notes())
        .anyMatch(note -> note.detail().equals("Positions repeated for one player and time: 50."));
  }

  @Test
  void framesWithoutPlayersAreKeptAndATwelfthPlayerIsLeftOut() {
    play(
        1,
        100,
        1,
        time -> {
          if (time >= 10) {
            bothTeams();
            place(Side.HOME, 12, 0);
          }
        });
    Match match = feed.assemble();

    assertThat(only(match).clock().frames()).isEqualTo(100);
    assertThat(match.notes()).anyMatch(note -> note.detail().equals("Frames without players: 10."));
    assertThat(only(match).playersOf(Side.HOME)).hasSize(11);
    assertThat(match.notes()).anyMatch(note -> note.detail().endsWith("warming up: 90."));
  }

  @Test
  void aDoubleChangeIsPairedByPlaceAndADismissalIsNoSubstitution() {
    play(
        1,
        2000,
        1,
        time -> {
          line(Side.AWAY, 1, 0);
          for (int shirt = 1; shirt <= KEEPER; shirt++) {
            if (shirt != 5 || time < 600) {
              boolean replaced = (shirt == 2 || shirt == 9) && time >= 1200;
              place(Side.HOME, replaced ? 31 - shirt : shirt, depth(shirt));
            }
          }
        });
    Match match = feed.assemble();

    assertThat(match.sheet().incidents())
        .extracting(Incident::at, Incident::player, Incident::replacement)
        .containsExactlyInAnyOrder(
            tuple(new Moment(1, 1200), home(2), home(29)),
            tuple(new Moment(1, 1200), home(9), home(22)));
    assertThat(player(match, 5).onPitch()).containsExactly(new Interval(1, 0, 600));
    assertThat(player(match, 29).onPitch()).containsExactly(new Interval(1, 1200, 2000));
    assertThat(player(match, 29).starter()).isFalse();
  }

  @Test
  void aPlayerOutOfViewIsStillPlayingButOneWhoWasReplacedIsNot() {
    play(
        1,
        1500,
        1,
        time -> {
          boolean middle = time >= 500 && time < 1000;
          line(Side.AWAY, 1, middle ? 4 : 0);
          line(Side.HOME, -1, 4);
          place(Side.HOME, middle ? 14 : 4, depth(4));
        });
    Match match = feed.assemble();

    assertThat(match.sheet().away().squad()).allMatch(player -> player.minutes() == 25);
    assertThat(player(match, 4).onPitch())
        .containsExactly(new Interval(1, 0, 500), new Interval(1, 1000, 1500));
  }

  @Test
  void anOutfielderGoesInGoalWhenTheKeeperIsSentOff() {
    listing.player(Side.HOME, "", "", KEEPER, Position.GOALKEEPER, true);
    feed = new TrackingFeed(listing.sheet());
    play(
        1,
        1000,
        1,
        time -> {
          if (time >= 400) {
            place(Side.HOME, 6, depth(KEEPER));
          }
          line(Side.HOME, -1, time >= 400 ? KEEPER : 0);
          line(Side.AWAY, 1, 0);
        });
    TrackedPeriod period = only(feed.assemble());

    assertThat(period.keepsGoal(home(KEEPER), 399)).isTrue();
    assertThat(period.keepsGoal(home(6), 399)).isFalse();
    assertThat(period.keepsGoal(home(6), 400)).isTrue();
  }

  @Test
  void tenTrackedOutfieldersHaveNoKeeper() {
    play(
        1,
        100,
        1,
        time -> {
          line(Side.HOME, -1, KEEPER);
          line(Side.AWAY, 1, 0);
        });

    assertThat(only(feed.assemble()).keepers())
        .allMatch(stint -> stint.side() == Side.AWAY)
        .hasSize(1);
  }

  @Test
  void flickerDoesNotSplitAPossessionButAStoppageDoes() {
    play(
        1,
        40,
        29.97,
        time -> {
          bothTeams();
          frame.owner((time > 5 && time < 5.5) || time >= 30 ? Side.AWAY : Side.HOME);
          frame.inPlay(time < 10 || time >= 20);
        });

    assertThat(only(feed.assemble()).possessions())
        .extracting(
            Possession::side,
            each -> Math.round(each.interval().start()),
            each -> Math.round(each.interval().end()))
        .containsExactly(
            tuple(Side.HOME, 0L, 10L), tuple(Side.HOME, 20L, 30L), tuple(Side.AWAY, 30L, 40L));
  }

  @Test
  void aRestartWithTheAttackersUpIsASetPiece() {
    play(
        1,
        100,
        1,
        time -> {
          if (time >= 60) {
            IntStream.rangeClosed(1, 6).forEach(shirt -> place(Side.HOME, shirt, 40));
          }
          bothTeams();
          frame.owner(Side.HOME);
          frame.inPlay(time % 30 < 15 || time >= 60);
        });

    assertThat(only(feed.assemble()).setPieces()).containsExactly(new Interval(1, 60, 70));
  }

  @Test
  void aShootOutIsLeftOutAndExtraTimeKept() {
    play(4, 5, 1, time -> bothTeams());
    play(5, 5, 1, time -> bothTeams());

    assertThat(only(feed.assemble()).number()).isEqualTo(4);
  }

  @Test
  void refusesPositionsInTheWrongUnit() {
    play(
        1,
        5,
        1,
        time ->
            IntStream.rangeClosed(1, KEEPER)
                .forEach(shirt -> place(Side.HOME, shirt, depth(shirt) / 100)));
    assertThatThrownBy(feed::assemble)
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("within 3 m");

    feed = new TrackingFeed(listing.sheet());
    play(
        1,
        5,
        1,
        time ->
            IntStream.rangeClosed(1, KEEPER)
                .forEach(shirt -> place(Side.HOME, shirt, depth(shirt) * 100)));
    assertThatThrownBy(feed::assemble).hasMessageContaining("far off the pitch");
    assertThatThrownBy(() -> new TrackingFeed(listing.pitch(10500, 6800).sheet()))
        .hasMessageContaining("not plausible");
  }

  @Test
  void refusesMoreFramesOrPlayersThanAnyMatchHas() {
    assertThatThrownBy(() -> play(1, 1000, 1000, time -> {}))
        .hasMessageContaining("limit of 540000 frames");
    assertThatThrownBy(() -> IntStream.range(0, 200).forEach(shirt -> place(Side.HOME, shirt, 0)))
        .hasMessageContaining("limit of 120 players");
  }

  @Test
  void aSubstituteWarmsUpComesOnAndThePlayerReplacedSitsDown() {
    play(
        1,
        900,
        1,
        time -> {
          line(Side.AWAY, 1, 0);
          line(Side.HOME, -1, 4);
          frame.player(feed.roster().byShirt(Side.HOME, 4), -10, time < 600 ? 0 : 37);
          frame.player(feed.roster().byShirt(Side.HOME, 14), -10, time < 600 ? 36 : 0);
        });
    Match match = feed.assemble();

    assertThat(player(match, 4).onPitch()).containsExactly(new Interval(1, 0, 600));
    assertThat(player(match, 14).onPitch()).containsExactly(new Interval(1, 600, 900));
  }

  private void play(int period, int seconds, double rate, DoubleConsumer scene) {
    for (int index = 0; index < seconds * rate; index++) {
      scene.accept(index / rate);
      feed.add(period, index / rate, frame);
    }
  }

  private void bothTeams() {
    line(Side.HOME, -1, 0);
    line(Side.AWAY, 1, 0);
  }

  private void line(Side side, int end, int absent) {
    IntStream.rangeClosed(1, KEEPER)
        .filter(shirt -> shirt != absent)
        .forEach(shirt -> place(side, shirt, -end * depth(shirt)));
  }

  private void place(Side side, int shirt, double x) {
    frame.player(feed.roster().byShirt(side, shirt), x, 0);
  }

  private static double depth(int shirt) {
    return shirt == KEEPER ? -50 : 3 * shirt - 33;
  }

  private static PlayerId home(int shirt) {
    return new PlayerId("test", "m-home-" + shirt);
  }

  private static Player player(Match match, int shirt) {
    return match.sheet().home().find(home(shirt)).orElseThrow();
  }

  private static TrackedPeriod only(Match match) {
    assertThat(match.tracking().periods()).hasSize(1);
    return match.tracking().periods().get(0);
  }

  private static List<String> warnings(Match match) {
    return match.notes().stream()
        .filter(note -> note.kind() == Note.Kind.WARNING)
        .map(Note::detail)
        .toList();
  }
}
