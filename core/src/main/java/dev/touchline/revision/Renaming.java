package dev.touchline.revision;

import dev.touchline.feed.Match;
import dev.touchline.join.Identities;
import dev.touchline.join.Translation;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.VendorId;
import java.util.HashMap;
import java.util.Map;

/** Gives a feed another match id, and with it new ids for those who are named after the match. */
public final class Renaming {
  private Renaming() {}

  public static Match of(Match feed, MatchId id) {
    return of(feed, id, feed.sheet(), false);
  }

  /**
   * @param other a sheet of the same match, whose real ids take the place of made-up ones
   * @param swapped whether home and away are exchanged too
   */
  static Match of(Match feed, MatchId id, MatchSheet other, boolean swapped) {
    MatchSheet sheet = feed.sheet();
    Map<VendorId, VendorId> ids = new HashMap<>();
    ids.put(sheet.id(), id);
    for (Side side : Side.values()) {
      TeamSheet team = sheet.team(side);
      TeamSheet known = other.team(side);
      if (Identities.isMadeUp(team.id(), sheet.id())) {
        ids.put(
            team.id(),
            Identities.isMadeUp(known.id(), other.id())
                ? new TeamId(id.vendor(), moved(team.id(), sheet.id(), id))
                : known.id());
      }
      for (Player player : team.squad()) {
        if (Identities.isMadeUp(player.id(), sheet.id())) {
          ids.put(
              player.id(),
              known.squad().stream()
                  .filter(same -> player.shirt() != null && player.shirt().equals(same.shirt()))
                  .map(Player::id)
                  .filter(
                      real -> !Identities.isMadeUp(real, other.id()) && team.find(real).isEmpty())
                  .findFirst()
                  .orElse(new PlayerId(id.vendor(), moved(player.id(), sheet.id(), id))));
        }
      }
    }
    return Translation.renamed(feed, old -> ids.getOrDefault(old, old), swapped);
  }

  private static String moved(VendorId madeUp, MatchId from, MatchId to) {
    return to.id() + madeUp.id().substring(from.id().length());
  }
}
