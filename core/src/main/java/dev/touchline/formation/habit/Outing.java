package dev.touchline.formation.habit;

import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.Setup;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.List;

/** One match of a team or a coach. */
public record Outing(MatchSheet sheet, Side side, MatchFormations formations) {
  public TeamSheet team() {
    return sheet.team(side);
  }

  public List<Setup> setups() {
    return formations.setups(side);
  }

  /** Those that began with eleven players. */
  List<Setup> atFullStrength() {
    return setups().stream().filter(setup -> isFullStrength(setup, setup.from())).toList();
  }

  /** A feed goes on declaring ten outfield players after one has been sent off. */
  boolean isFullStrength(Setup setup, Moment moment) {
    return setup.main().pooled().shape().players() == Shape.FULL_SIDE
        && sheet.incidents().stream()
            .noneMatch(
                one -> one.isDismissal() && one.side() == side && !moment.isBefore(one.at()));
  }
}
