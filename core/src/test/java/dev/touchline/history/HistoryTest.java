package dev.touchline.history;

import static dev.touchline.history.Sheets.match;
import static dev.touchline.history.Sheets.squad;
import static dev.touchline.history.Sheets.week;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.Score;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HistoryTest {
  private final PlayedMatch first = match(week(0), squad(1), squad(2), new Score(1, 0));

  @Test
  void aResultIsKnownFromTheEndOfItsMatch() {
    PlayedMatch atHalfTime = match(week(0).plusSeconds(3000), squad(3), squad(4), new Score(0, 0));
    PlayedMatch later = match(week(0).plusSeconds(7200), squad(5), squad(6), new Score(0, 0));

    History history = new History(List.of(first, atHalfTime, later));

    assertThat(history.matches())
        .extracting(match -> history.knownAt(match.sheet().kickOff()).matches())
        .containsExactly(List.of(), List.of(), List.of(first));
  }

  @Test
  void anUndatedMatchIsInNoQuestionAboutOrder() {
    History history = new History(List.of(first, match(null, squad(1), squad(3), new Score(0, 0))));

    assertThat(history.of(Sheets.team(1))).hasSize(2);
    assertThat(history.dated().matches()).containsExactly(first);
    assertThat(history.rounds()).hasSize(1);
  }

  @Test
  void finalsAreTournamentsButTheirQualifiersAndLeaguesAreNot() {
    assertThat(Stream.of("FIFA World Cup", "UEFA Women's Euro", "European Championship"))
        .allMatch(name -> new Competition("test", name).isTournament());
    assertThat(Stream.of("World Cup Qualification", "UEFA Europa League", "England", ""))
        .noneMatch(name -> new Competition("test", name).isTournament());
  }
}
