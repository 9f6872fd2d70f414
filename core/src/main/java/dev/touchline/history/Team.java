package dev.touchline.history;

import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;

/** A team in a result: its id and the name to show. */
public record Team(TeamId id, String name) {
  public static Team of(TeamSheet sheet) {
    return new Team(sheet.id(), sheet.name());
  }
}
