package dev.touchline.formation.name;

import static dev.touchline.match.Position.ATTACKING_MIDFIELDER;
import static dev.touchline.match.Position.CENTRAL_MIDFIELDER;
import static dev.touchline.match.Position.CENTRE_BACK;
import static dev.touchline.match.Position.DEFENSIVE_MIDFIELDER;
import static dev.touchline.match.Position.LEFT_BACK;
import static dev.touchline.match.Position.LEFT_WINGER;
import static dev.touchline.match.Position.LEFT_WING_BACK;
import static dev.touchline.match.Position.STRIKER;
import static java.util.stream.Collectors.joining;

import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Line;
import dev.touchline.match.Point;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A formation as on a tactics board: what its name says of the roles, and where each is drawn. */
public final class Formation {
  private static final Pattern NAME = Pattern.compile("[2-5](-?[1-5]){1,3}-?[0-5]");

  /** By the digits of their names, of which there are a few hundred. */
  private static final Map<String, Formation> BY_DIGITS = new ConcurrentHashMap<>();

  /** Metres between neighbours who share a central position. */
  private static final double SPACING = 20;

  /** A role and its place, in metres on a standard pitch with the side attacking +x. */
  public record Slot(Role role, Point place) {
    public Position position() {
      return role.position();
    }
  }

  private final String name;
  private final List<Slot> slots;
  private final List<Role> outfieldRoles;
  private final List<Position> positions;
  private final FormationFamily family;

  private Formation(int[] lines) {
    name = IntStream.of(lines).mapToObj(Integer::toString).collect(joining("-"));
    slots = List.copyOf(layOut(lines));
    outfieldRoles = slots.stream().skip(1).map(Slot::role).toList();
    positions = slots.stream().map(Slot::position).toList();
    family = FormationFamily.of(positions);
  }

  /** Reads 4-2-3-1 or 4231 as typed by a user, and refuses all but a full side. */
  public static Formation parse(String name) {
    return named(name)
        .filter(Formation::isFullSide)
        .orElseThrow(
            () ->
                new RefusedException(
                    "'"
                        + name
                        + "' is not a formation. Give ten outfield players in three to five lines from the back, such as 4-2-3-1."));
  }

  /** Empty unless the name has eight to ten outfield players, so also for {@code unknown}. */
  public static Optional<Formation> named(String name) {
    if (!NAME.matcher(name.strip()).matches()) {
      return Optional.empty();
    }
    String digits = name.strip().replace("-", "");
    int[] lines = digits.chars().map(digit -> digit - '0').toArray();
    int players = IntStream.of(lines).sum();
    return players > Shape.FULL_SIDE || players < Shape.FULL_SIDE - 2
        ? Optional.empty()
        : Optional.of(BY_DIGITS.computeIfAbsent(digits, unseen -> new Formation(lines)));
  }

  /** With dashes, such as 4-2-3-1. */
  public String name() {
    return name;
  }

  /** The goalkeeper's, then line by line from the back, each line from the left. */
  public List<Slot> slots() {
    return slots;
  }

  public boolean isFullSide() {
    return outfield().size() == Shape.FULL_SIDE;
  }

  public List<Slot> outfield() {
    return slots.subList(1, slots.size());
  }

  public List<Role> outfieldRoles() {
    return outfieldRoles;
  }

  /** In the order of the slots. Each is one of {@link Position#SIDED}. */
  public List<Position> positions() {
    return positions;
  }

  public FormationFamily family() {
    return family;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Formation formation && name.equals(formation.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }

  /** The squared metres between where a position and a slot's position are drawn. */
  public static double misfit(Position position, Slot slot) {
    return Math.pow(placeOf(position).distanceTo(placeOf(slot.position())), 2);
  }

  /** Where a position is drawn when one player has it. */
  public static Point placeOf(Position position) {
    int flank = position.flank();
    return switch (position.sided()) {
      case GOALKEEPER -> new Point(-46, 0);
      case CENTRE_BACK -> new Point(-30, 0);
      case LEFT_BACK, RIGHT_BACK -> new Point(-22, 27 * flank);
      case LEFT_WING_BACK, RIGHT_WING_BACK -> new Point(-9, 28 * flank);
      case DEFENSIVE_MIDFIELDER -> new Point(-11, 0);
      case ATTACKING_MIDFIELDER -> new Point(17, 0);
      case LEFT_WINGER, RIGHT_WINGER -> new Point(18, 26 * flank);
      case STRIKER -> new Point(35, 0);
      default -> new Point(1, 0);
    };
  }

  private static List<Slot> layOut(int[] lines) {
    List<Slot> slots =
        new ArrayList<>(List.of(new Slot(Role.GOALKEEPER, placeOf(Position.GOALKEEPER))));
    addLine(slots, Line.DEFENCE, defence(lines[0]));
    int front = lines.length - 1;
    for (int line = 1; line < front; line++) {
      addLine(slots, Line.MIDFIELD, midfield(lines, line, flanksTaken(slots)));
    }
    boolean wide = lines[front] >= 3 && flanksTaken(slots) < 2;
    addLine(slots, Line.ATTACK, row(lines[front], wide ? LEFT_WINGER : STRIKER, STRIKER));
    return toldApart(slots);
  }

  /** An unusual formation can have a role twice. The later is numbered, and drawn further up. */
  private static List<Slot> toldApart(List<Slot> slots) {
    Map<String, Integer> seen = new HashMap<>();
    List<Slot> apart = new ArrayList<>();
    for (Slot slot : slots) {
      Role role = slot.role();
      int count = seen.merge(role.label(), 1, Integer::sum);
      Point place = new Point(slot.place().x() + (count - 1) * SPACING / 3, slot.place().y());
      apart.add(
          count == 1
              ? slot
              : new Slot(new Role(role.label() + count, role.line(), role.position()), place));
    }
    return apart;
  }

  private static long flanksTaken(List<Slot> slots) {
    return slots.stream().filter(slot -> slot.position().flank() > 0).count();
  }

  private static List<Position> defence(int size) {
    return row(size, size < 4 ? CENTRE_BACK : size == 4 ? LEFT_BACK : LEFT_WING_BACK, CENTRE_BACK);
  }

  /** With no full-backs behind it, the widest line of midfield has the wing-backs. */
  private static List<Position> midfield(int[] lines, int line, long flanksTaken) {
    int size = lines[line];
    boolean deepest = line == 1;
    boolean highest = line == lines.length - 2;
    int widest = IntStream.range(line, lines.length - 1).map(each -> lines[each]).max().orElse(0);
    Position inside = CENTRAL_MIDFIELDER;
    if (deepest != highest && size <= 3) {
      inside = highest ? ATTACKING_MIDFIELDER : size < 3 ? DEFENSIVE_MIDFIELDER : inside;
    }
    Position outside = inside;
    if (flanksTaken == 0 && size == widest && size > 1) {
      outside = LEFT_WING_BACK;
    } else if (size > 3 || (size == 3 && highest && !deepest && flanksTaken < 2)) {
      outside = LEFT_WINGER;
    }
    List<Position> row = row(size, outside, inside);
    if (deepest && Collections.frequency(row, CENTRAL_MIDFIELDER) == 3) {
      row.set(size / 2, DEFENSIVE_MIDFIELDER);
    }
    return row;
  }

  private static List<Position> row(int size, Position left, Position inside) {
    List<Position> row = new ArrayList<>(Collections.nCopies(size, inside));
    if (size > 1) {
      row.set(0, left);
      row.set(size - 1, left.mirrored());
    }
    return row;
  }

  private static void addLine(List<Slot> slots, Line line, List<Position> row) {
    for (int index = 0; index < row.size(); index++) {
      Position position = row.get(index);
      double fromMiddle = (row.size() - 1) / 2.0 - index;
      Point place = placeOf(position);
      if (position.flank() == 0) {
        double spacing = row.size() > 3 ? SPACING * 3.6 / row.size() : SPACING;
        place = new Point(place.x(), fromMiddle * spacing);
      }
      slots.add(new Slot(Role.of(position, (int) Math.signum(fromMiddle), line), place));
    }
  }
}
