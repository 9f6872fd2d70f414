package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.SET_PIECES;
import static dev.touchline.finding.measure.Unit.GOALS_PER_MATCH;
import static dev.touchline.finding.measure.Unit.PERCENT;
import static dev.touchline.finding.measure.Unit.PER_MATCH;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Qualifiers.Swing;
import dev.touchline.pitch.Third;
import dev.touchline.possession.SetPiece;
import dev.touchline.possession.SetPiece.Target;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A side's set pieces, and those that it faces. */
final class SetPieceMeasures {
  private SetPieceMeasures() {}

  static void declare(Definitions<SideEvents> all) {
    taking(all.in(Area.SET_PIECES));
    facing(all.in(Area.SET_PIECES_AGAINST));
  }

  private static void taking(Definitions<SideEvents>.InArea area) {
    area.add(
            "set_piece_xg",
            "Expected goals from set pieces, a match",
            GOALS_PER_MATCH,
            "Expected goals within 15 s of their corners, long throws and attacking free kicks.",
            SetPieceMeasures::expectedGoals)
        .tells(Theme.SET_PIECE_THREAT)
        .above(
            SET_PIECES,
            "They are dangerous from set pieces.",
            "Give away as few as you can, and spend time on defending them.")
        .below(SET_PIECES, "Their set pieces bring little.", "Leave a player up for the break.");
    area.add(
            "set_piece_shots",
            "Shots that come from set pieces",
            PERCENT,
            "The share of their shots that follow a corner, long throw or attacking free kick.",
            SetPieceMeasures::shareOfShots)
        .tells(Theme.SET_PIECE_THREAT)
        .above(
            SET_PIECES,
            "They lean on set pieces for their chances.",
            "Avoid cheap fouls and corners, and much of their threat goes.");
    area.add(
            "corners",
            "Corners, a match",
            PER_MATCH,
            "Corners that they take.",
            SetPieceMeasures::corners)
        .tells(Theme.CORNERS_WON)
        .above(
            SET_PIECES, "They win many corners.", "Give defending corners extra time in the week.")
        .below(SET_PIECES, "They win few corners.", "Spend the week's set-piece time on your own.");
    area.add(
            "short_corners",
            "Corners played short",
            PERCENT,
            "The share of their corners that go to a team-mate outside the box.",
            side -> corners(side, Target.SHORT))
        .tells(Theme.CORNER_ROUTINE)
        .above(
            SET_PIECES,
            "They like a short corner.",
            "Send two out, and keep the line alert for the delayed cross.");
    area.add(
            "near_post_corners",
            "Corners to the near post",
            PERCENT,
            "The share of their corners that land in the box, short of the near post.",
            side -> corners(side, Target.NEAR_POST))
        .tells(Theme.CORNER_ROUTINE)
        .above(
            SET_PIECES,
            "They aim corners at the near post more than most.",
            "Put a strong header in the near-post zone, and watch the flick-on.");
    area.add(
            "far_post_corners",
            "Corners to the far post",
            PERCENT,
            "The share of their corners that land beyond the far post.",
            side -> corners(side, Target.FAR_POST))
        .tells(Theme.CORNER_ROUTINE)
        .above(
            SET_PIECES,
            "They aim corners at the far post more than most.",
            "Guard the back post, and the header back across goal.");
    area.add(
            "inswinging_corners",
            "Corners that swing in",
            PERCENT,
            "The share of their crossed corners that swing in, as recorded or by the taker's foot.",
            SetPieceMeasures::inswingers)
        .tells(Theme.CORNER_SWING)
        .above(
            SET_PIECES,
            "They swing corners in more than most.",
            "Protect the goalkeeper and fill the goal area.")
        .below(
            SET_PIECES,
            "They swing corners out more than most.",
            "Start the line a step higher, and block the runs from the edge.");
    area.add(
            "corner_first_contacts",
            "First contacts won at their corners",
            PERCENT,
            "Their share of the first contacts at their corners into the box.",
            SetPieceMeasures::firstContacts)
        .tells(Theme.SET_PIECE_THREAT)
        .above(
            SET_PIECES,
            "They reach their own corners first more than most.",
            "Put your best headers on their targets.");
    area.add(
            "long_throws",
            "Long throws, a match",
            PER_MATCH,
            "Throw-ins of 20 m or more into the box.",
            side ->
                deliveries(
                    side, SideEvents.where(side.setPieces(), one -> one.isLongThrow(side.pitch()))))
        .tells(Theme.LONG_THROWS)
        .above(
            SET_PIECES,
            "They use a long throw.",
            "Defend throw-ins near your box as you would corners.");
    area.add(
            "forward_throws",
            "Throw-ins sent down the line",
            PERCENT,
            "The share of their throw-ins outside the final third that gain 10 m.",
            side ->
                Count.share(
                    side.actions(
                        one ->
                            one.restart() == Restart.THROW_IN
                                && side.third(one) != Third.FINAL
                                && !Float.isNaN(one.endX())),
                    SideEvents::goesForward))
        .tells(Theme.THROW_INS)
        .above(
            SET_PIECES,
            "They throw down the line more than most.",
            "Put one player in front of the target and one behind.")
        .below(
            SET_PIECES,
            "They throw short more than most.",
            "Mark the near options tightly, the thrower included.");
    area.add(
            "goal_kicks_left",
            "Long goal kicks aimed at their left",
            PERCENT,
            "The share of their long goal kicks that land in the left half of the pitch.",
            side ->
                Count.share(
                    side.actions(
                        kick ->
                            kick.restart() == Restart.GOAL_KICK
                                && Third.of(kick.endX(), side.pitch()) != Third.DEFENSIVE
                                && !Float.isNaN(kick.endX())),
                    kick -> kick.endY() > 0))
        .tells(Theme.GOAL_KICK_SIDE)
        .above(
            SET_PIECES,
            "Their long goal kicks lean to their left.",
            "Put your best header on your right, and shift the team across.")
        .below(
            SET_PIECES,
            "Their long goal kicks lean to their right.",
            "Put your best header on your left, and shift the team across.");
    area.add(
            "free_kicks_into_box",
            "Free kicks sent into the box",
            PERCENT,
            "The share of the free kicks passed from outside their own third that go into the box.",
            side ->
                Count.share(
                    SideEvents.where(
                        side.setPieces(Restart.FREE_KICK),
                        one ->
                            one.delivery().type() == Action.Type.PASS
                                && side.third(one.delivery()) != Third.DEFENSIVE),
                    one -> one.isIntoBox(side.pitch()),
                    SetPiece::delivery))
        .tells(Theme.FREE_KICKS)
        .above(
            SET_PIECES,
            "They put free kicks into the box, even from deep.",
            "Any foul near halfway is a ball to defend: set the line early.")
        .below(
            SET_PIECES,
            "They take free kicks short more than most.",
            "Stand over the ball and stay switched on.");
  }

  private static void facing(Definitions<SideEvents>.InArea area) {
    area.add(
            "set_piece_xg_against",
            "Expected goals against from set pieces, a match",
            GOALS_PER_MATCH,
            "Expected goals within 15 s of opponents' corners, long throws and attacking free kicks.",
            side -> expectedGoals(side.opponents()))
        .tells(Theme.SET_PIECE_DEFENDING)
        .above(
            SET_PIECES,
            "They concede chances from set pieces.",
            "Play for corners and free kicks, and send the big players up.")
        .below(
            SET_PIECES,
            "They give little away at set pieces.",
            "A plain delivery is unlikely to do: prepare a routine.");
    area.add(
            "corners_against",
            "Corners against, a match",
            PER_MATCH,
            "Corners that their opponents take.",
            side -> corners(side.opponents()))
        .tells(Theme.SET_PIECE_DEFENDING)
        .above(SET_PIECES, "They give away many corners.", "Have more than one routine ready.")
        .below(SET_PIECES, "They give away few corners.", "Use your best routine first.");
    area.add(
            "corner_first_contacts_against",
            "First contacts lost at opponents' corners",
            PERCENT,
            "Opponents' share of the first contacts at corners into this team's box.",
            side -> firstContacts(side.opponents()))
        .tells(Theme.SET_PIECE_DEFENDING)
        .above(
            SET_PIECES,
            "They lose the first contact at corners more than most.",
            "Deliver into the box rather than playing short.");
  }

  static Count shareOfShots(SideEvents side) {
    return Count.share(side.shots(), setPieceShots(side)::contains).onlyIf(side.recordsRestarts());
  }

  private static List<Action> setPieceShots(SideEvents side) {
    return side.setPieces().stream()
        .filter(one -> one.kind() != Restart.PENALTY && one.isAttacking(side.pitch()))
        .flatMap(one -> one.shots().stream())
        .toList();
  }

  private static Count expectedGoals(SideEvents side) {
    return side.expectedGoalsPerMatch(setPieceShots(side)).onlyIf(side.recordsRestarts());
  }

  private static Count deliveries(SideEvents side, List<SetPiece> counted) {
    return side.perMatch(counted.stream().map(SetPiece::delivery).toList())
        .onlyIf(side.recordsRestarts());
  }

  private static Count corners(SideEvents side) {
    return deliveries(side, side.setPieces(Restart.CORNER));
  }

  private static Count corners(SideEvents side, Target target) {
    return Count.share(
        SideEvents.where(
            side.setPieces(Restart.CORNER), one -> one.target(side.pitch()) != Target.UNKNOWN),
        one -> one.target(side.pitch()) == target,
        SetPiece::delivery);
  }

  private static List<SetPiece> crossedCorners(SideEvents side) {
    return SideEvents.where(side.setPieces(Restart.CORNER), one -> one.isIntoBox(side.pitch()));
  }

  private static Count inswingers(SideEvents side) {
    Function<SetPiece, Optional<Swing>> swing =
        one -> one.swing(side.preferredFoot(one.delivery().player()), side.pitch());
    return Count.share(
        SideEvents.where(crossedCorners(side), one -> swing.apply(one).isPresent()),
        one -> swing.apply(one).equals(Optional.of(Swing.INSWINGING)),
        SetPiece::delivery);
  }

  private static Count firstContacts(SideEvents side) {
    return Count.share(
        SideEvents.where(crossedCorners(side), one -> one.firstContact() != null),
        SetPiece::wonFirstContact,
        SetPiece::delivery);
  }
}
