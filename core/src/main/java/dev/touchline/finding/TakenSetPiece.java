package dev.touchline.finding;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Qualifiers.Swing;
import dev.touchline.finding.measure.SideEvents;
import dev.touchline.match.Biography.Foot;
import dev.touchline.match.MatchId;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.TeamId;
import dev.touchline.possession.SetPiece;
import dev.touchline.possession.SetPiece.Target;
import dev.touchline.value.Calibration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SetPiece} as it is stored and listed. Places are metres on a standard pitch, with the
 * taking side attacking +x.
 *
 * @param receiver the team-mate who made the first contact, if one did
 * @param attacking see {@link SetPiece#isAttacking}
 * @param shots in both phases, as are {@code xg} and {@code goals}
 */
public record TakenSetPiece(
    MatchId match,
    TeamId team,
    TeamId opponent,
    Moment at,
    @Nullable String eventId,
    Restart kind,
    @Nullable PlayerId taker,
    @Nullable Foot foot,
    @Nullable Swing swing,
    Target target,
    Point from,
    Point to,
    @Nullable PlayerId receiver,
    boolean attacking,
    int shots,
    int secondPhaseShots,
    double xg,
    int goals) {

  /** Both sides' in one match, in order of time. */
  public static List<TakenSetPiece> in(SideEvents home) {
    return Stream.of(home, home.opponents())
        .flatMap(side -> side.setPieces().stream().map(one -> of(one, side)))
        .sorted(Comparator.comparing(TakenSetPiece::at))
        .toList();
  }

  private static TakenSetPiece of(SetPiece setPiece, SideEvents side) {
    Action delivery = setPiece.delivery();
    Action contact = setPiece.firstContact();
    Foot preferred = side.preferredFoot(delivery.player());
    Pitch pitch = side.pitch();
    return new TakenSetPiece(
        side.match().id(),
        side.match().team(side.side()).id(),
        side.match().team(side.side().opponent()).id(),
        delivery.at(),
        delivery.qualifiers().eventId(),
        setPiece.kind(),
        delivery.player(),
        setPiece.foot(preferred).orElse(null),
        setPiece.swing(preferred, pitch).orElse(null),
        setPiece.target(pitch),
        pitch.standardised(delivery.x(), delivery.y()),
        pitch.standardised(delivery.endX(), delivery.endY()),
        contact != null && setPiece.wonFirstContact() ? contact.player() : null,
        setPiece.isAttacking(pitch),
        setPiece.shots().size(),
        setPiece.secondPhase().size(),
        setPiece.shots().stream().mapToDouble(side::expectedGoals).sum(),
        setPiece.goals());
  }

  /** With its expected goals at the competition's level. A penalty's need no calibrating. */
  public TakenSetPiece calibrated(Calibration calibration) {
    double level = kind == Restart.PENALTY ? xg : xg * calibration.factor();
    return new TakenSetPiece(
        match,
        team,
        opponent,
        at,
        eventId,
        kind,
        taker,
        foot,
        swing,
        target,
        from,
        to,
        receiver,
        attacking,
        shots,
        secondPhaseShots,
        level,
        goals);
  }

  public boolean isIntoBox() {
    return target.isInBox();
  }
}
