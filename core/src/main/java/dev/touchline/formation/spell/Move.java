package dev.touchline.formation.spell;

import dev.touchline.formation.role.PooledShape;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a player goes when the team wins the ball: from the usual role in the defending shape to
 * the usual one in the attacking shape. Places are about the team's centre.
 */
public record Move(PlayerId player, String outRole, Point from, String inRole, Point to) {
  /** For everyone who is the usual player of a role in both shapes. */
  public static List<Move> between(PooledShape defending, PooledShape attacking) {
    List<PlayerId> defenders = defending.players();
    List<PlayerId> attackers = attacking.players();
    List<Move> moves = new ArrayList<>();
    for (int out = 0; out < defenders.size(); out++) {
      int in = attackers.indexOf(defenders.get(out));
      if (in >= 0) {
        moves.add(
            new Move(
                defenders.get(out),
                defending.roles().get(out).label(),
                defending.shape().spot(out).mean(),
                attacking.roles().get(in).label(),
                attacking.shape().spot(in).mean()));
      }
    }
    return moves;
  }
}
