package dev.touchline.report.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SquadLabelsTest {
  private static List<String> shortNames(String... names) {
    List<Player> players =
        Stream.of(names)
            .map(
                name ->
                    new Player(
                        new PlayerId("test", name), name, null, Position.UNKNOWN, true, List.of()))
            .toList();
    TeamSheet team = new TeamSheet(new TeamId("test", "1"), "", null, players);
    MatchSheet match =
        new MatchSheet(
            new MatchId("test", "1"),
            null,
            "",
            team,
            team,
            null,
            Pitch.STANDARD,
            List.of(),
            List.of(),
            false,
            true,
            MatchDetails.NONE);
    SquadLabels squad = new SquadLabels(team.id(), List.of(match));
    return players.stream().map(player -> squad.shortName(player.id())).toList();
  }

  @Test
  void surnamesAreUsedUnlessTwoAreAlike() {
    assertThat(
            shortNames("Kevin De Bruyne", "Bernardo Silva", "David Silva", "Fernandinho", "Home 7"))
        .containsExactly("De Bruyne", "B. Silva", "David Silva", "Fernandinho", "Home 7");
  }

  @Test
  void aNameWithoutAnInitialAmongOthersWithOneStaysWhole() {
    assertThat(shortNames("H. Kane", "Son Heung-Min")).containsExactly("Kane", "Son Heung-Min");
  }

  @Test
  void middleNamesAreDroppedAndParticlesKept() {
    assertThat(
            shortNames(
                "Samantha May Kerr",
                "Danielle van de Donk",
                "Marc-André ter Stegen",
                "Yahia Attiyat allah"))
        .containsExactly("Kerr", "van de Donk", "ter Stegen", "Attiyat allah");
  }

  @Test
  void twoPlayersWithOneInitialAreSpelledOut() {
    assertThat(shortNames("Lautaro Martínez", "Lisandro Martínez", "Emiliano Martínez"))
        .containsExactly("Lautaro Martínez", "Lisandro Martínez", "E. Martínez");
  }

  @Test
  void anIdIsNeverShownBare() {
    assertThat(shortNames("470819")).containsExactly("Unnamed 470819");
  }
}
