package dev.touchline.report.match;

import dev.touchline.drawing.Width;
import dev.touchline.match.Incident;
import dev.touchline.match.Player;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Who played, and what befell each of them. */
final class TeamSheets {
  private TeamSheets() {}

  static Section section(MatchSubject match) {
    return Section.of(
        "Line-ups", "", MatchSubject.SIDES.stream().map(side -> listing(match, side)).toList());
  }

  private static Listing listing(MatchSubject match, Side side) {
    List<Player> played =
        match.sheet().team(side).squad().stream()
            .filter(player -> player.starter() || player.minutes() > 0)
            .sorted(
                Comparator.comparing((Player one) -> !one.starter())
                    .thenComparing(Player::position))
            .toList();
    Table table =
        Table.of(played)
            .column("No.", Player::shirt)
            .column("Player", Player::name)
            .column(
                "Position",
                player -> player.position() == Position.UNKNOWN ? "" : Words.of(player.position()))
            .column("Events", player -> story(match, player))
            .number("Minutes", 0, Player::minutes)
            .build();
    return new Listing("line-up-" + Words.slug(side), match.name(side), "", Width.HALF, table)
        .linking("Player", played.stream().map(Player::id).toList());
  }

  private static String story(MatchSubject match, Player player) {
    return String.join(
        ", ",
        match.sheet().incidents().stream()
            .flatMap(
                incident ->
                    deed(incident, player)
                        .map(deed -> deed + "\u00a0" + incident.at().minuteLabel())
                        .stream())
            .toList());
  }

  private static Optional<String> deed(Incident incident, Player player) {
    if (!player.id().equals(incident.player())) {
      return player.id().equals(incident.replacement()) ? Optional.of("on") : Optional.empty();
    }
    return Optional.of(
        switch (incident.kind()) {
          case GOAL -> "goal";
          case OWN_GOAL -> "own goal";
          case YELLOW_CARD -> "booked";
          case SECOND_YELLOW, RED_CARD -> "sent off";
          case SUBSTITUTION -> "off";
        });
  }
}
