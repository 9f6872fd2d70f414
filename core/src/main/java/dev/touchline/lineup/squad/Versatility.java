package dev.touchline.lineup.squad;

import static dev.touchline.match.Position.ATTACKING_MIDFIELDER;
import static dev.touchline.match.Position.CENTRAL_MIDFIELDER;
import static dev.touchline.match.Position.CENTRE_BACK;
import static dev.touchline.match.Position.DEFENSIVE_MIDFIELDER;
import static dev.touchline.match.Position.LEFT_BACK;
import static dev.touchline.match.Position.LEFT_WINGER;
import static dev.touchline.match.Position.LEFT_WING_BACK;
import static dev.touchline.match.Position.RIGHT_BACK;
import static dev.touchline.match.Position.RIGHT_WINGER;
import static dev.touchline.match.Position.RIGHT_WING_BACK;
import static dev.touchline.match.Position.SIDED;
import static dev.touchline.match.Position.STRIKER;
import static dev.touchline.match.Position.UNKNOWN;
import static java.util.Objects.requireNonNull;

import dev.touchline.formation.name.Role;
import dev.touchline.formation.position.PositionStint;
import dev.touchline.match.Line;
import dev.touchline.match.Position;
import dev.touchline.numeric.EnumVector;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** How well a player knows each sided position: 1 for the usual one, down to 0. */
public final class Versatility {
  /** From here up a player is at home in a position. */
  public static final double AT_HOME = 0.65;

  /** From here up a player can stand in. */
  public static final double NEARBY = 0.3;

  /** This long in a position makes it as familiar as the usual one. */
  private static final double LEARNT_MINUTES = 900;

  /** Being listed in a position counts as this long there, so unused substitutes have one. */
  private static final double LISTING_MINUTES = 5;

  private static final double NEARLY_THE_SAME = 0.9;
  private static final List<Position> ALL = List.of(Position.values());

  /** How much of playing in one position carries over to another. It is judged, not fitted. */
  private static final Map<Position, EnumVector<Position>> CARRY_OVER =
      new EnumMap<>(Position.class);

  static {
    ALL.forEach(position -> CARRY_OVER.put(position, new EnumVector<>(ALL).set(position, 1)));
    relate(CENTRE_BACK, LEFT_BACK, 0.35);
    relate(CENTRE_BACK, DEFENSIVE_MIDFIELDER, 0.35);
    relate(LEFT_BACK, LEFT_WING_BACK, NEARLY_THE_SAME);
    relate(LEFT_BACK, RIGHT_BACK, 0.45);
    relate(LEFT_BACK, RIGHT_WING_BACK, 0.4);
    relate(LEFT_BACK, LEFT_WINGER, 0.35);
    relate(LEFT_WING_BACK, RIGHT_WING_BACK, 0.45);
    relate(LEFT_WING_BACK, LEFT_WINGER, 0.5);
    relate(DEFENSIVE_MIDFIELDER, CENTRAL_MIDFIELDER, NEARLY_THE_SAME);
    relate(DEFENSIVE_MIDFIELDER, ATTACKING_MIDFIELDER, 0.4);
    relate(CENTRAL_MIDFIELDER, ATTACKING_MIDFIELDER, 0.6);
    relate(CENTRAL_MIDFIELDER, LEFT_WINGER, 0.35);
    relate(ATTACKING_MIDFIELDER, LEFT_WINGER, 0.6);
    relate(ATTACKING_MIDFIELDER, STRIKER, 0.55);
    relate(LEFT_WINGER, RIGHT_WINGER, 0.75);
    relate(LEFT_WINGER, STRIKER, 0.45);
  }

  private final EnumVector<Position> shares;
  private final EnumVector<Position> familiarity;
  private final Position main;
  private final double lean;

  private Versatility(
      EnumVector<Position> shares, EnumVector<Position> familiarity, Position main, double lean) {
    this.shares = shares;
    this.familiarity = familiarity;
    this.main = main;
    this.lean = lean;
  }

  private static void relate(Position one, Position other, double share) {
    for (List<Position> pair :
        List.of(List.of(one, other), List.of(one.mirrored(), other.mirrored()))) {
      carriedFrom(pair.get(0)).set(pair.get(1), share);
      carriedFrom(pair.get(1)).set(pair.get(0), share);
    }
  }

  /**
   * From where a player has played and is listed.
   *
   * @param told by the user, the best first; the player is at home in each
   */
  public static Versatility of(List<PositionStint> stints, Position listed, List<Position> told) {
    EnumVector<Position> minutes = new EnumVector<>(ALL);
    double leftward = 0;
    for (PositionStint stint : stints) {
      minutes.add(stint.position(), stint.minutes());
      leftward += stint.minutes() * new Role(stint.role(), Line.MIDFIELD, stint.position()).flank();
    }
    List<Position> listings = told.isEmpty() ? meantBy(listed) : List.of(told.get(0).sided());
    listings.forEach(position -> minutes.add(position, LISTING_MINUTES / listings.size()));
    double total = DoubleStream.of(minutes.toArray()).sum();
    if (total == 0) {
      return new Versatility(minutes, minutes, UNKNOWN, 0);
    }
    Position main =
        told.isEmpty()
            ? Collections.max(SIDED, Comparator.comparingDouble(minutes::get))
            : listings.get(0);
    EnumVector<Position> shares = new EnumVector<>(ALL).add(minutes, 1 / total);
    return new Versatility(shares, familiarity(minutes), main, leftward / total).with(told);
  }

  /** A bare line stands for every position in it, the central one first. */
  private static List<Position> meantBy(Position listed) {
    return switch (listed) {
      case UNKNOWN -> List.of();
      case DEFENDER -> List.of(CENTRE_BACK, CENTRE_BACK, LEFT_BACK, RIGHT_BACK);
      case MIDFIELDER -> List.of(CENTRAL_MIDFIELDER, CENTRAL_MIDFIELDER, LEFT_WINGER, RIGHT_WINGER);
      default -> List.of(listed.sided());
    };
  }

  private static EnumVector<Position> familiarity(EnumVector<Position> minutes) {
    EnumVector<Position> carried = new EnumVector<>(ALL);
    EnumVector<Position> there = new EnumVector<>(ALL);
    for (Position from : SIDED) {
      if (minutes.get(from) > 0) {
        EnumVector<Position> carry = carriedFrom(from);
        carried.add(carry, minutes.get(from));
        SIDED.forEach(
            to -> there.add(to, carry.get(to) >= NEARLY_THE_SAME ? minutes.get(from) : 0));
      }
    }
    double most = DoubleStream.of(carried.toArray()).max().orElseThrow();
    return EnumVector.of(
        ALL, to -> Math.max(carried.get(to) / most, Math.min(1, there.get(to) / LEARNT_MINUTES)));
  }

  private static EnumVector<Position> carriedFrom(Position position) {
    return requireNonNull(CARRY_OVER.get(position));
  }

  /** At home in some further positions, on the user's word. */
  Versatility with(List<Position> told) {
    EnumVector<Position> wider = familiarity.copy();
    for (Position given : told) {
      SIDED.forEach(
          to -> wider.set(to, Math.max(wider.get(to), carriedFrom(given.sided()).get(to))));
    }
    return new Versatility(
        shares, wider, main == UNKNOWN && !told.isEmpty() ? told.get(0).sided() : main, lean);
  }

  /** Unknown for a player whom nothing places. */
  public Position main() {
    return main;
  }

  public double familiarity(Position position) {
    return familiarity.get(position);
  }

  public boolean isAtHome(Position position) {
    return familiarity(position) >= AT_HOME;
  }

  /** The share of the player's time that was spent there. */
  public double share(Position position) {
    return shares.get(position);
  }

  /** From 1 for a player who is always the left one of two or three, to -1 for the right. */
  public double lean() {
    return lean;
  }
}
