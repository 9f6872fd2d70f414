package dev.touchline.simulation;

import dev.touchline.match.Point;
import dev.touchline.match.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * A shape that simulated teams hold. Its coordinates owe nothing to the formation library, so that
 * recovering it is a real test.
 *
 * <p>A role keeps its number from shape to shape, and its player with it: 0 to 3 are the back four
 * from the left, 4 the pivot (the middle of a back three or five), 5 its partner, 6 and 7 the left
 * and right flanks, 8 the striker and 9 the support, who is missing from the shapes of ten.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable lists of records.
public enum PlantedShape {
  FOUR_FOUR_TWO("4-4-2", "-10,18 -12,6 -12,-6 -10,-18 0,-6 0,6 2,18 2,-18 14,5 14,-5"),
  FOUR_TWO_THREE_ONE("4-2-3-1", "-10,18 -13,6 -13,-6 -10,-18 -3,-6 -3,6 8,17 8,-17 18,0 8,0"),
  FOUR_THREE_THREE("4-3-3", "-10,18 -13,6 -13,-6 -10,-18 -4,0 2,9 13,16 13,-16 16,0 2,-9"),
  THREE_FIVE_TWO("3-5-2", "2,22 -12,11 -12,-11 2,-22 -14,0 -3,0 3,9 3,-9 15,5 15,-5"),
  THREE_FOUR_THREE("3-4-3", "1,21 -12,11 -12,-11 1,-21 -14,0 0,6 13,13 13,-13 16,0 0,-6"),
  FIVE_THREE_TWO("5-3-2", "-8,20 -10,9 -10,-9 -8,-20 -11,0 1,0 3,11 3,-11 15,5 15,-5"),
  FIVE_FOUR_ONE("5-4-1", "-8,20 -10,9 -10,-9 -8,-20 -11,0 2,5 4,16 4,-16 16,0 2,-5"),
  FOUR_FOUR_ONE("4-4-1", "-9,17 -10,6 -10,-6 -9,-17 1,-5 1,5 3,16 3,-16 15,0"),
  FIVE_THREE_ONE("5-3-1", "-7,19 -9,9 -9,-9 -7,-19 -10,0 2,0 4,11 4,-11 16,0");

  /** How much deeper and wider a team stands when it has the ball. */
  private static final double DEEPER = 1.2;

  private static final double WIDER = 1.3;

  private final String label;
  private final List<Point> defending;
  private final List<Point> attacking;

  PlantedShape(String label, String places) {
    this.label = label;
    List<Point> drawn = new ArrayList<>();
    for (String place : places.split(" ", -1)) {
      String[] metres = place.split(",", -1);
      drawn.add(new Point(Double.parseDouble(metres[0]), Double.parseDouble(metres[1])));
    }
    defending = centred(drawn, new Point(1, 1));
    attacking = centred(drawn, new Point(DEEPER, WIDER));
  }

  /** The name from the back, such as 4-2-3-1. */
  public String label() {
    return label;
  }

  /** Each outfield role's place, in metres from the team's centre, attacking +x. */
  public List<Point> roles(boolean inPossession) {
    return inPossession ? attacking : defending;
  }

  /** What a team sheet would call a role. */
  Position position(int role) {
    boolean backFour = label.startsWith("4");
    boolean frontTwo = label.endsWith("2");
    boolean narrow = frontTwo && !backFour;
    return switch (role) {
      case 0 -> backFour ? Position.LEFT_BACK : Position.LEFT_WING_BACK;
      case 1, 2 -> Position.CENTRE_BACK;
      case 3 -> backFour ? Position.RIGHT_BACK : Position.RIGHT_WING_BACK;
      case 4 -> backFour ? Position.DEFENSIVE_MIDFIELDER : Position.CENTRE_BACK;
      case 5 -> Position.CENTRAL_MIDFIELDER;
      case 6 -> narrow ? Position.CENTRAL_MIDFIELDER : flank(true);
      case 7 -> narrow ? Position.CENTRAL_MIDFIELDER : flank(false);
      case 8 -> Position.STRIKER;
      case 9 -> frontTwo ? Position.STRIKER : Position.ATTACKING_MIDFIELDER;
      default -> Position.GOALKEEPER;
    };
  }

  private Position flank(boolean left) {
    if (label.endsWith("3")) {
      return left ? Position.LEFT_WINGER : Position.RIGHT_WINGER;
    }
    return left ? Position.LEFT_MIDFIELDER : Position.RIGHT_MIDFIELDER;
  }

  private static List<Point> centred(List<Point> places, Point spread) {
    double meanX = places.stream().mapToDouble(Point::x).average().orElseThrow();
    return places.stream()
        .map(place -> new Point((place.x() - meanX) * spread.x(), place.y() * spread.y()))
        .toList();
  }
}
