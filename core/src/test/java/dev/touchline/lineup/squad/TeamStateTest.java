package dev.touchline.lineup.squad;

import static dev.touchline.history.Sheets.match;
import static dev.touchline.history.Sheets.player;
import static dev.touchline.history.Sheets.squad;
import static dev.touchline.history.Sheets.team;
import static dev.touchline.history.Sheets.week;
import static dev.touchline.match.Incident.Kind.RED_CARD;
import static dev.touchline.match.Incident.Kind.YELLOW_CARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.formation.position.MatchPositions;
import dev.touchline.history.Corrections;
import dev.touchline.history.History;
import dev.touchline.history.MatchPlay;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Who is taken to be out. Team 1 is at home every week. */
class TeamStateTest {
  private final List<PlayedMatch> matches = new ArrayList<>();
  private final List<MatchSheet> elsewhere = new ArrayList<>();
  private Corrections corrections = Corrections.NONE;
  private String competition = "League";
  private String season = "2020/2021";

  @Test
  void aRedCardCostsTheNextMatchOnly() {
    play(squad(1), card(RED_CARD, 105));
    assertThat(absent()).containsExactly("105 suspended for a red card");

    play(squad(1, 105));
    assertThat(absent()).isEmpty();
  }

  @Test
  void fiveBookingsBanOnlyWhereOthersHaveServedThem() {
    bookFiveTimes(101, 102, 103);
    assertThat(absent()).isEmpty();

    play(squad(1, 101, 102, 103));
    bookFiveTimes(104);
    assertThat(absent()).containsExactly("104 suspended for a fifth booking");
  }

  @Test
  void aRuleThatWasNotEnforcedIsNotBelieved() {
    bookFiveTimes(101, 102, 103);
    play(squad(1));
    bookFiveTimes(104);

    assertThat(absent()).isEmpty();
    assertThat(state().discipline().risk(team(1), player(104))).isBetween(0.01, 0.3);
  }

  @Test
  void twoBookingsBanAtATournamentButDoNotAddUpAcrossSeasons() {
    competition = "World Cup";
    play(squad(1), card(YELLOW_CARD, 101));
    season = "2024";
    play(squad(1), card(YELLOW_CARD, 101), card(YELLOW_CARD, 102));
    assertThat(absent()).isEmpty();

    play(squad(1), card(YELLOW_CARD, 102));
    assertThat(absent()).containsExactly("102 suspended for a second booking");
  }

  @Test
  void anEarlierTournamentsPlayersAreNotInThisOnesSquad() {
    competition = "World Cup";
    play(squad(1));
    season = "2024";
    play(squad(1, 105));

    assertThat(state().players()).hasSize(13).doesNotContain(player(105));
  }

  @Test
  void aPlayerHasLeftOnceAnotherClubNamesThemButNotTheirCountryOrReserves() {
    play(squad(1));
    namedElsewhere(101, "Other League", "Abroad");
    namedElsewhere(102, "World Cup", "Brazil");
    namedElsewhere(103, "Youth League", "Team 1 U21");

    assertThat(absent()).containsExactly("101 now with Abroad");
  }

  @Test
  void aStoredAbsenceCountsIfItCoversTheComingMatch() {
    play(squad(1));
    LocalDate next = LocalDate.ofInstant(week(1), ZoneOffset.UTC);
    corrections =
        new Corrections(
            Map.of(),
            List.of(
                new Corrections.Absence(player(101), null, next, "hamstring"),
                new Corrections.Absence(player(102), null, next.minusDays(1), "ill")),
            Map.of());

    assertThat(absent()).containsExactly("101 hamstring");
  }

  @Test
  void anUndatedMatchIsNotTheLast() {
    play(squad(1));
    matches.add(match(null, squad(1), squad(2), new Score(0, 0), card(RED_CARD, 105)));

    assertThat(state().matches()).hasSize(1);
    assertThat(absent()).isEmpty();
  }

  @Test
  void onlyTheUsersWordPutsAnOutfieldPlayerInGoal() {
    play(squad(1));
    assertThat(state().candidate(player(113)).canFill(Position.GOALKEEPER)).isFalse();
    assertThat(state().candidate(player(999)).canFill(Position.GOALKEEPER)).isFalse();
    assertThat(state().candidate(player(100)).canFill(Position.CENTRE_BACK)).isFalse();

    corrections =
        new Corrections(Map.of(player(113), List.of(Position.GOALKEEPER)), List.of(), Map.of());
    assertThat(state().candidate(player(113)).canFill(Position.GOALKEEPER)).isTrue();
  }

  private void bookFiveTimes(int... players) {
    for (int booking = 0; booking < 5; booking++) {
      play(
          squad(1),
          IntStream.of(players).mapToObj(one -> card(YELLOW_CARD, one)).toArray(Incident[]::new));
    }
  }

  private void play(TeamSheet home, Incident... cards) {
    matches.add(new PlayedMatch(sheet(competition, home, cards), MatchPlay.NONE));
  }

  private void namedElsewhere(int player, String where, String team) {
    List<Player> alone = List.of(squad(1).find(player(player)).orElseThrow());
    elsewhere.add(sheet(where, squad(player).withName(team).withSquad(alone)));
  }

  private MatchSheet sheet(String where, TeamSheet home, Incident... cards) {
    return MatchSheet.listed(
            new MatchId("test", where + matches.size()),
            week(matches.size()),
            where,
            home,
            squad(2),
            new Score(0, 0),
            List.of(cards))
        .withDetails(new MatchDetails(season, "", null, null, true, List.of(), false, false));
  }

  private static Incident card(Incident.Kind kind, int player) {
    return new Incident(kind, new Moment(1, 60), Side.HOME, player(player), null);
  }

  private TeamState state() {
    return new Matchday(
            new History(matches),
            sheet -> MatchPositions.completed(sheet, List.of()),
            corrections,
            () -> new Transfers(elsewhere))
        .team(team(1));
  }

  private List<String> absent() {
    return state().knownAbsentees().stream()
        .map(out -> out.player().id() + " " + out.reason())
        .toList();
  }
}
