package dev.touchline.formation.spell;

import dev.touchline.formation.change.Trigger;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.MatchId;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.List;

/**
 * A team's change of shape, whichever phases it shows in.
 *
 * @param earliest with {@code latest}, a 90% interval for the time
 * @param phase the one that {@code from} and {@code to} describe: out of possession if the name
 *     changed there, and otherwise where the change shows most
 * @param renamed the phases whose name changed; none when the roles moved far within one name
 * @param shift how far the roles moved in that phase, in metres, as a root mean square; NaN when
 *     the number of players changed, and without tracking
 * @param forced whether the number of players changed
 */
public record Change(
    MatchId match,
    TeamId team,
    Side side,
    ShapeSource source,
    Moment at,
    Moment earliest,
    Moment latest,
    Phase phase,
    String from,
    String to,
    List<Phase> renamed,
    double shift,
    boolean forced,
    double probability,
    Trigger trigger) {
  public Change {
    renamed = List.copyOf(renamed);
  }
}
