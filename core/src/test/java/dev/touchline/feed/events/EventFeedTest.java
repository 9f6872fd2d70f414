package dev.touchline.feed.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.feed.Match;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Players 1 to 14 are at home and 21 to 34 away; the first eleven of each start. */
class EventFeedTest {
  private final EventFeed feed = new EventFeed();

  private static PlayerId id(int number) {
    return new PlayerId("test", Integer.toString(number));
  }

  private static ActionDraft by(int player, int period, double seconds) {
    return new ActionDraft(
        new Moment(period, seconds), player < 20 ? Side.HOME : Side.AWAY, id(player));
  }

  private static TeamSheet team(int first, int size) {
    List<Player> squad =
        IntStream.range(first, first + size)
            .mapToObj(
                number ->
                    new Player(
                        id(number),
                        "Namesake",
                        number,
                        Position.UNKNOWN,
                        number < first + 11,
                        List.of()))
            .toList();
    return new TeamSheet(new TeamId("test", "t" + first), "Team " + first, null, squad);
  }

  private Match assemble(Score score, int squadSize, Incident... listed) {
    return feed.assemble(
        MatchSheet.listed(
            new MatchId("test", "1"),
            null,
            "",
            team(1, squadSize),
            team(21, squadSize),
            score,
            List.of(listed)));
  }

  private void pass(int player, int period, double seconds) {
    feed.add(by(player, period, seconds).pass(true, Restart.NONE, null));
  }

  private void playBothHalves() {
    pass(1, 1, 1);
    pass(1, 2, 1);
    feed.periodEnds(1, 2880);
    feed.periodEnds(2, 3000);
  }

  private static List<Interval> stints(Match match, int player) {
    return match.sheet().home().find(id(player)).orElseThrow().onPitch();
  }

  @Test
  void ordersByTheClockAndDropsRepeatsAndShootOuts() {
    pass(3, 4, 5);
    pass(2, 1, 9);
    pass(1, 1, 9);
    pass(2, 1, 9);
    pass(4, 1, -0.2);
    feed.add(by(9, EventFeed.SHOOT_OUT, 30).shot(Result.GOAL, Restart.PENALTY, Double.NaN));
    Match match = assemble(new Score(0, 0), 14);

    assertThat(match.actions())
        .extracting(Action::player, Action::seconds)
        .containsExactly(
            tuple(id(4), 0.0), tuple(id(2), 9.0), tuple(id(1), 9.0), tuple(id(3), 5.0));
    assertThat(match.sheet().goalsAgreeWithScore()).isTrue();
  }

  @Test
  void aRecipientIsTheNextTeamMateButNeverAcrossABreakOrAnOpponentsBall() {
    pass(1, 1, 10);
    feed.add(by(21, 1, 11).as(Action.Type.DUEL, false));
    pass(2, 1, 12);
    pass(3, 1, 60);
    pass(22, 1, 62);
    pass(23, 2, 1);
    feed.add(by(24, 2, 9).pass(false, Restart.THROW_IN, id(25)));

    assertThat(assemble(null, 14).actions())
        .extracting(Action::recipient)
        .containsExactly(id(2), null, null, null, null, null, null);
  }

  @Test
  void stintsFollowSubstitutionsOnceAndDismissalsPeriodByPeriod() {
    playBothHalves();
    Incident change = by(5, 1, 2820).replacedBy(id(12));
    feed.add(change);
    feed.add(change);
    feed.add(by(6, 2, -400).replacedBy(id(13)));
    feed.add(by(7, 2, 600).card(Incident.Kind.SECOND_YELLOW));
    Match match = assemble(null, 14, by(7, 2, 630).card(Incident.Kind.RED_CARD), change);

    assertThat(match.sheet().incidents()).hasSize(3);
    assertThat(stints(match, 5)).containsExactly(new Interval(1, 0, 2820));
    assertThat(stints(match, 12))
        .containsExactly(new Interval(1, 2820, 2880), new Interval(2, 0, 3000));
    assertThat(stints(match, 6)).containsExactly(new Interval(1, 0, 2880));
    assertThat(stints(match, 13)).containsExactly(new Interval(2, 0, 3000));
    assertThat(stints(match, 7)).containsExactly(new Interval(1, 0, 2880), new Interval(2, 0, 600));
    assertThat(stints(match, 14)).isEmpty();
  }

  @Test
  void aTouchMovesASubstitutionListedAfterTheBreakIntoAddedTime() {
    playBothHalves();
    pass(12, 1, 2850);
    Match match = assemble(null, 14, by(5, 2, 90).replacedBy(id(12)));

    assertThat(stints(match, 5)).containsExactly(new Interval(1, 0, 2850));
  }

  @Test
  void withoutALineUpTheFirstElevenStartAndTheLongestSilentGoesOff() {
    IntStream.rangeClosed(1, 11).forEach(player -> pass(player, 1, player));
    IntStream.rangeClosed(1, 11)
        .filter(player -> player != 4)
        .forEach(player -> pass(player, 2, 900 + player));
    pass(12, 2, 500);
    Match match = assemble(null, 0);

    assertThat(match.sheet().home().starters()).hasSize(11);
    assertThat(match.sheet().incidents()).containsExactly(by(4, 2, 380).replacedBy(id(12)));
  }

  @Test
  void playersAreCheckedAgainstTheSquadsByIdAndKeepTheirOwnSide() {
    pass(19, 1, 1);
    feed.add(new ActionDraft(new Moment(1, 2), Side.HOME, id(21)).as(Action.Type.TOUCH, true));
    feed.add(by(22, 1, 3).as(Action.Type.DUEL, true));
    Match match = assemble(null, 14);

    assertThat(match.sheet().home().squad()).hasSize(15);
    assertThat(match.actions())
        .extracting(Action::side, Action::player)
        .containsExactly(
            tuple(Side.HOME, id(19)), tuple(Side.HOME, null), tuple(Side.AWAY, id(22)));
    assertThat(match.notes()).filteredOn(note -> note.topic().equals("squads")).hasSize(2);
  }

  /** Each of the players passes once a minute, from one minute of the match up to another. */
  private void act(int from, int until, int... players) {
    for (int minute = from; minute < until; minute++) {
      for (int player : players) {
        pass(player, 1 + minute / 45, 60 * (minute % 45) + player);
      }
    }
  }

  private void allActBut(int absent) {
    act(0, 90, IntStream.rangeClosed(1, 11).filter(player -> player != absent).toArray());
    feed.periodEnds(1, 2700);
    feed.periodEnds(2, 2700);
  }

  private static double minutes(Match match, int player) {
    return match.sheet().home().find(id(player)).orElseThrow().minutes();
  }

  private static Incident change(int minute, @Nullable PlayerId off, @Nullable PlayerId on) {
    Moment at = new Moment(1 + minute / 45, 60 * (minute % 45));
    return new Incident(Incident.Kind.SUBSTITUTION, at, Side.HOME, off, on);
  }

  private static List<String> repairs(Match match) {
    return match.notes().stream()
        .filter(note -> note.topic().equals(EventFeed.LINE_UPS))
        .map(Note::detail)
        .toList();
  }

  @Test
  void aSubstituteWhomTheSheetForgetsComesOnAboutTheFirstTouch() {
    allActBut(4);
    act(0, 60, 4);
    act(61, 90, 12);
    Match match = assemble(null, 14, by(25, 2, 600).replacedBy(id(32)));

    assertThat(minutes(match, 12)).isCloseTo(30, within(1.0));
    assertThat(minutes(match, 4)).isCloseTo(60, within(1.0));
    assertThat(repairs(match)).singleElement().asString().contains("(12)", "(4)", "61'");
  }

  @Test
  void aNamelessSubstituteIsWhoeverActsNext() {
    allActBut(4);
    act(0, 20, 4);
    act(27, 90, 12);

    assertThat(minutes(assemble(null, 14, change(24, id(4), null)), 12)).isEqualTo(66);
  }

  @Test
  void aPlayerWhoGoesOffAloneLeavesTen() {
    allActBut(4);
    act(0, 33, 4);

    assertThat(minutes(assemble(null, 14, change(33, id(4), null)), 4)).isEqualTo(33);
  }

  @Test
  void aChangeListedLongBeforeItHappenedMovesToWhereThePlayHasIt() {
    allActBut(4);
    act(0, 70, 4);
    act(71, 90, 12);

    assertThat(minutes(assemble(null, 14, change(40, id(4), id(12))), 4))
        .isCloseTo(70, within(1.0));
  }

  @Test
  void aChangeThatNamesTheWrongLeaverTakesOffWhoeverFallsSilent() {
    allActBut(4);
    act(0, 60, 4);
    act(60, 90, 12);
    Match match = assemble(null, 14, change(60, id(7), id(12)));

    assertThat(List.of(minutes(match, 4), minutes(match, 7), minutes(match, 12)))
        .containsExactly(60.0, 90.0, 30.0);
  }

  @Test
  void oneBookingRecordedTwiceSendsNobodyOff() {
    allActBut(0);
    feed.add(by(4, 2, 2009).card(Incident.Kind.YELLOW_CARD));
    feed.add(by(4, 2, 2010).card(Incident.Kind.SECOND_YELLOW));
    Match match = assemble(null, 14);

    assertThat(match.sheet().incidents())
        .extracting(Incident::kind)
        .containsExactly(Incident.Kind.YELLOW_CARD);
    assertThat(minutes(match, 4)).isEqualTo(90);
  }

  @Test
  void aStartersActionsUnderAnUnusedSubstitutesIdGoBackToTheStarter() {
    allActBut(4);
    act(0, 90, 12);
    Match match = assemble(null, 14);

    assertThat(match.actions()).filteredOn(action -> id(4).equals(action.player())).hasSize(90);
    assertThat(match.actions()).noneMatch(action -> id(12).equals(action.recipient()));
    assertThat(minutes(match, 12)).isZero();
    assertThat(repairs(match)).singleElement().asString().contains("(12)", "(4)");
  }

  @Test
  void aTwelfthPlayerWhomThePlayDoesNotExplainIsNamed() {
    allActBut(0);
    act(20, 40, 12);
    Match match = assemble(null, 14);

    assertThat(match.sheet().home().mostOnPitch()).isEqualTo(11);
    assertThat(repairs(match)).singleElement().asString().contains("(12) has 20 actions");
  }

  @Test
  void noSheetHoweverWrongPutsTwelveOnThePitch() {
    Random random = new Random(7);
    allActBut(4);
    act(0, 50, 4);
    act(52, 90, 12);
    for (int trial = 0; trial < 100; trial++) {
      Incident[] changes = new Incident[1 + random.nextInt(5)];
      Arrays.setAll(
          changes,
          unused ->
              change(
                  random.nextInt(90),
                  random.nextInt(5) == 0 ? null : id(1 + random.nextInt(14)),
                  random.nextInt(5) == 0 ? null : id(1 + random.nextInt(14))));

      assertThat(assemble(null, 14, changes).sheet().home().mostOnPitch())
          .as(Arrays.toString(changes))
          .isLessThanOrEqualTo(11);
    }
  }

  @Test
  void anUnfinishedMatchHasNoResult() {
    allActBut(0);
    MatchSheet listed =
        MatchSheet.listed(
                new MatchId("test", "1"),
                null,
                "",
                team(1, 14),
                team(21, 14),
                new Score(0, 0),
                List.of())
            .withDetails(new MatchDetails("", "", null, null, false, List.of(), false, false));

    assertThat(feed.assemble(listed).sheet().score()).isNull();
  }

  @Test
  void aBeatenKeeperTimesAGoalWhoseShotIsMissing() {
    feed.add(by(9, 1, 100).shot(Result.GOAL, Restart.NONE, Double.NaN));
    feed.add(by(21, 1, 101).as(Action.Type.SAVE, false));
    feed.add(by(21, 2, 300).as(Action.Type.SAVE, false));

    assertThat(assemble(new Score(2, 0), 14).sheet().scoreBefore(new Moment(2, 299)))
        .contains(new Score(1, 0));
  }

  @Test
  void goalsThatDoNotAddUpAreReportedAndNotMadeUp() {
    feed.add(by(21, 2, 300).as(Action.Type.SAVE, false));
    Match match = assemble(new Score(2, 0), 14);

    assertThat(match.sheet().incidents()).isEmpty();
    assertThat(match.notes())
        .contains(
            new Note(
                Note.Kind.WARNING,
                "goals",
                "The events' goals make it 0-0, but the score is 2-0."));
  }

  @Test
  void eachGridPutsItsPenaltyAreaOnTheRealOneAndConvertsBack() {
    assertThat(
            List.of(
                PitchGrid.STATSBOMB.metresX(102),
                PitchGrid.WYSCOUT.metresX(84),
                PitchGrid.OPTA.metresX(83)))
        .containsOnly(36f);
    assertThat(
            List.of(
                PitchGrid.STATSBOMB.metresY(18),
                PitchGrid.WYSCOUT.metresY(19),
                PitchGrid.OPTA.metresY(78.9)))
        .containsOnly(20.16f);
    new Random(1)
        .doubles(100, -1, 81)
        .forEach(
            y ->
                assertThat(PitchGrid.STATSBOMB.gridY(PitchGrid.STATSBOMB.metresY(y)))
                    .isCloseTo(y, within(1e-4)));
  }
}
