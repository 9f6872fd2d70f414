package dev.touchline.simulation;

import dev.touchline.match.Point;
import org.jspecify.annotations.Nullable;

/**
 * How a simulated team plays.
 *
 * @param highPress whether two players chase the ball all over the pitch; otherwise one does, from
 *     about the halfway line
 * @param hole the centre of a patch that the team leaves unguarded, in metres from the centre spot
 *     with the team attacking +x
 */
public record Tactics(
    PlantedShape inPossession,
    PlantedShape outOfPossession,
    Marking marking,
    boolean highPress,
    @Nullable Point hole) {

  /** Metres. */
  static final double HOLE_RADIUS = 13;

  /** Who follows an opponent instead of holding a place in the shape. */
  public enum Marking {
    ZONAL,
    /** The full-backs follow the wingers. */
    FULL_BACKS,
    MAN_TO_MAN;

    private static final int[] DIRECT_OPPONENT = {7, 8, 9, 6, 5, 4, 3, 0, 1, 2};

    public boolean follows(int role) {
      return this == MAN_TO_MAN || (this == FULL_BACKS && (role == 0 || role == 3));
    }

    /** The role that a man-marker follows. */
    public static int directOpponent(int role) {
      return DIRECT_OPPONENT[role];
    }
  }

  /** Zonal, with no high press and no hole. */
  public static Tactics of(PlantedShape inPossession, PlantedShape outOfPossession) {
    return new Tactics(inPossession, outOfPossession, Marking.ZONAL, false, null);
  }

  public static Tactics of(PlantedShape bothPhases) {
    return of(bothPhases, bothPhases);
  }

  public Tactics withMarking(Marking system) {
    return new Tactics(inPossession, outOfPossession, system, highPress, hole);
  }

  public Tactics withHighPress() {
    return new Tactics(inPossession, outOfPossession, marking, true, hole);
  }

  public Tactics withHole(Point centre) {
    return new Tactics(inPossession, outOfPossession, marking, highPress, centre);
  }

  public PlantedShape shape(boolean hasBall) {
    return hasBall ? inPossession : outOfPossession;
  }

  Tactics withTenPlayers() {
    boolean backFour = outOfPossession.label().startsWith("4");
    return of(backFour ? PlantedShape.FOUR_FOUR_ONE : PlantedShape.FIVE_THREE_ONE);
  }
}
