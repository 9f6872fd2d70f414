package dev.touchline.history;

import dev.touchline.match.MatchSheet;

/** Matches that one model may pool: vendors count differently, and leagues play differently. */
public record Competition(String vendor, String name) {
  public static Competition of(MatchSheet match) {
    return new Competition(match.home().id().vendor(), match.competition());
  }
}
