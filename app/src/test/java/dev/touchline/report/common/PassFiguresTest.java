package dev.touchline.report.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.Markup;
import dev.touchline.drawing.Width;
import dev.touchline.history.Team;
import dev.touchline.history.Teammate;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.teamwork.PlayerCentrality;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PassFiguresTest {
  private static final Pattern DISC_NAME = Pattern.compile("<title>([^<]+)</title>");

  /** Shirts 1 and 2 are the goalkeepers. */
  private static final TeamSheet TEAM =
      new TeamSheet(
          new TeamId("test", "1"),
          "Home",
          null,
          IntStream.rangeClosed(1, 13).mapToObj(PassFiguresTest::player).toList());

  @Test
  void aNetworkDrawsOneGoalkeeperWhenTwoSharedTheMinutes() {
    // By minutes alone, the first eleven would have both goalkeepers and the second neither.
    for (int outfieldMinutes : List.of(30, 90)) {
      assertThat(namesDrawn(outfieldMinutes))
          .hasSize(11)
          .contains("Home 2")
          .doesNotContain("Home 1");
    }
  }

  private static List<String> namesDrawn(int outfieldMinutes) {
    MatchSheet match =
        MatchSheet.listed(new MatchId("test", "1"), null, "", TEAM, TEAM, null, List.of());
    List<PlayerCentrality> players =
        TEAM.squad().stream().map(player -> value(player, outfieldMinutes)).toList();
    SquadLabels squad = new SquadLabels(TEAM.id(), List.of(match));
    Drawing network = PassFigures.network(players, List.of(), squad, Colour.TEAM, Width.HALF);
    return DISC_NAME
        .matcher(Markup.write(network.inline("Network")))
        .results()
        .map(name -> name.group(1))
        .toList();
  }

  private static Player player(int shirt) {
    Position position = shirt <= 2 ? Position.GOALKEEPER : Position.CENTRAL_MIDFIELDER;
    return new Player(
        new PlayerId("test", Integer.toString(shirt)),
        "Home " + shirt,
        shirt,
        position,
        true,
        List.of());
  }

  private static PlayerCentrality value(Player player, int outfieldMinutes) {
    int minutes =
        switch (player.shirt()) {
          case 1 -> 40;
          case 2 -> 50;
          default -> outfieldMinutes;
        };
    Point place = new Point(7.0 * player.shirt() - 50, 0);
    return new PlayerCentrality(
        Team.of(TEAM), new Teammate(player.id(), player.name()), minutes, 0, 0, 1, place);
  }
}
