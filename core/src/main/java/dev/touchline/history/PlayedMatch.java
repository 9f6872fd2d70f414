package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;

/** A match sheet with the summary of its events, which is empty if it has none. */
public record PlayedMatch(MatchSheet sheet, MatchPlay play) {
  public static List<TeamMatch> sidesOf(List<PlayedMatch> matches) {
    List<TeamMatch> sides = new ArrayList<>();
    matches.forEach(match -> sides.addAll(match.sides()));
    return sides;
  }

  public TeamMatch seenBy(Side side) {
    return new TeamMatch(sheet, side, play);
  }

  public List<TeamMatch> sides() {
    return List.of(seenBy(Side.HOME), seenBy(Side.AWAY));
  }
}
