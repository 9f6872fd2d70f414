package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a shoot-out leaves on the match sheet: its score, and any cards shown during it. */
final class ShootOut {
  private ShootOut() {}

  /** A score that the vendor lists is preferred to a count of the kicks. */
  static MatchDetails addTo(MatchDetails listed, List<Action> actions, List<Incident> incidents) {
    List<MatchDetails.Untimed> untimed = new ArrayList<>(listed.untimed());
    for (Incident incident : incidents) {
      boolean card = incident.isDismissal() || incident.kind() == Incident.Kind.YELLOW_CARD;
      if (card && incident.at().period() == EventFeed.SHOOT_OUT && incident.player() != null) {
        var shown = new MatchDetails.Untimed(incident.kind(), incident.side(), incident.player());
        untimed.remove(shown);
        untimed.add(shown);
      }
    }
    return listed
        .withUntimed(untimed, List.of())
        .withShootOut(listed.shootOut() != null ? listed.shootOut() : score(actions));
  }

  /** Null without a winner, since the kicks are then not all there. */
  private static @Nullable Score score(List<Action> actions) {
    Score score = new Score(goals(Side.HOME, actions), goals(Side.AWAY, actions));
    return score.home() == score.away() ? null : score;
  }

  private static int goals(Side side, List<Action> actions) {
    return (int)
        actions.stream()
            .filter(kick -> kick.period() == EventFeed.SHOOT_OUT)
            .filter(kick -> kick.side() == side && kick.result() == Action.Result.GOAL)
            .count();
  }
}
