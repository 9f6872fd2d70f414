package dev.touchline.report.match;

import dev.touchline.drawing.Width;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Who played, and what befell each of them. */
final class TeamSheets {
  private TeamSheets() {}

  static Section section(MatchSubject match) {
    return Section.of(
        "Line-ups",
        missingTimes(match.sheet()),
        MatchSubject.SIDES.stream().map(side -> listing(match, side)).toList());
  }

  /** Why the timelines lack goals that the score has; else empty. */
  private static String missingTimes(MatchSheet sheet) {
    Score score = sheet.score();
    if (score == null || sheet.goalsAgreeWithScore()) {
      return "";
    }
    return sheet.details().untimed().isEmpty()
        ? "The files do not say who scored every goal, or when."
        : "The files name scorers and cards without their times, so the timelines cannot show them.";
  }

  private static Listing listing(MatchSubject match, Side side) {
    SquadLabels squad = match.squad(side);
    List<Player> named =
        match.sheet().team(side).squad().stream()
            .filter(
                player ->
                    player.starter()
                        || player.minutes() > 0
                        || !story(match.sheet(), player).isEmpty())
            .sorted(
                Comparator.comparing((Player one) -> !one.starter())
                    .thenComparing(Player::position))
            .toList();
    Table table =
        Table.of(named)
            .column("No.", Player::shirt)
            .column("Player", player -> squad.name(player.id()))
            .column("Position", player -> Words.position(player.position()))
            .column("Events", player -> story(match.sheet(), player))
            .number("Minutes", 0, Player::minutes)
            .build();
    String coach = match.sheet().team(side).coach();
    return new Listing(
            "line-up-" + Words.slug(side),
            match.name(side),
            coach == null ? "" : "Coach: " + coach + ".",
            Width.HALF,
            table)
        .linking("Player", named.stream().map(Player::id).toList());
  }

  private static String story(MatchSheet sheet, Player player) {
    List<String> story = new ArrayList<>();
    for (Incident incident : sheet.incidents()) {
      String minute = "\u00a0" + incident.at().minuteLabel();
      if (player.id().equals(incident.player())) {
        story.add(wordFor(incident.kind()) + minute);
      } else if (player.id().equals(incident.replacement())) {
        story.add("on" + minute);
      }
    }
    sheet.details().untimed().stream()
        .filter(untimed -> untimed.player().equals(player.id()))
        .forEach(untimed -> story.add(wordFor(untimed.kind())));
    return String.join(", ", story);
  }

  private static String wordFor(Incident.Kind kind) {
    return switch (kind) {
      case GOAL -> "goal";
      case OWN_GOAL -> "own goal";
      case YELLOW_CARD -> "booked";
      case SECOND_YELLOW, RED_CARD -> "sent off";
      case SUBSTITUTION -> "off";
    };
  }
}
