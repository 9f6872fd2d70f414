package dev.touchline.formation.name;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.match.Line;
import dev.touchline.match.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The shapes that Touchline knows without training. */
public final class BuiltInShapes {
  /**
   * A row is a phase, a weight, and the lines from the back. A line lists its positions with x and
   * y in metres; one off the middle stands for a left and right pair. Counting gives the name.
   */
  private static final String TABLE =
      """
      out 20 | CB -11.5 5, B -8.5 15.5 | CM -0.5 5, M 5.5 15.5 | CF 13.5 4.8
      out  4 | CB -11.5 5, B -8.5 15.5 | CM -0.5 5, M 3.5 15.5 | AM 9 0 | CF 17 0
      out 12 | CB -12.5 5.3, B -7.5 15.5 | DM -2 5 | AM 8 0, W 7.5 14 | CF 16 0
      out  8 | CB -11.5 5, B -8.5 15.5 | DM -3 0 | CM 4.5 6, M 5.5 16 | CF 15 0
      out 10 | CB -12.5 5.3, B -7.5 15.5 | DM -3.5 0, CM 2.5 7.5 | CF 15 0, W 10 14
      out  2 | CB -10.5 5, B -8.5 15.5 | DM 0.5 0, CM 3 8, M 4.5 18 | CF 15 0
      out  2 | CB -12 5.3, B -7 16 | DM -3.5 0 | CM 2 9.5 | AM 8 0 | CF 14.5 6.5
      out  1 | CB -12 5.3, B -7.5 15.5 | DM -3.5 0 | AM 4.5 0, M 5 14 | CF 14.5 5
      out  1 | CB -12 5.3, B -7 16 | DM -2.5 0, CM 0.5 10 | AM 10 6.5 | CF 17 0
      out  6 | CB -10 0, CB -9 9, WB -6 19 | CM 3 4.8, M 7 14 | CF 15 0
      out  6 | CB -11 0, CB -9.5 9, WB -5 19 | DM 0 0, CM 4 9 | CF 14.5 5
      out  4 | CB -12 0, CB -10 9.5, WB -4 19 | CM 1 5 | CF 15.5 0, W 11 11.5
      out  2 | CB -11.5 0, CB -10 9.5, WB -4 19 | CM 0.5 5.5 | AM 8 0 | CF 15 6
      in  12 | CB -16 8.5, B -4 21.5 | CM -3.5 5, M 9 18 | CF 14 5
      in  12 | CB -15.5 8.5, B -4 21.5 | DM -3.5 5.5 | AM 8.5 0, W 10 17.5 | CF 16 0
      in  12 | CB -15.5 8.5, B -3.5 22 | DM -5 0, CM 3.5 8.5 | CF 15 0, W 11 19.5
      in   2 | CB -15.5 8.5, B -2 22.5 | DM -6 0 | CM 1.5 10 | AM 8.5 0 | CF 14.5 7.5
      in   1 | CB -15.5 8.5, B -3.5 21.5 | DM -5 0 | AM 4.5 0, M 7.5 17 | CF 14.5 5.5
      in   2 | CB -15.5 8.5, B -1.5 23 | DM -4 5.5 | AM 8 11.5 | CF 14.5 5
      in   6 | CB -15.5 0, CB -12 13 | CM -1.5 5.5, WB 3 23.5 | CF 15 0, W 12 13
      in   3 | CB -15.5 0, CB -12 13 | CM -1.5 5.5, WB 4 23.5 | AM 9.5 9 | CF 16 0
      in   6 | CB -15.5 0, CB -12 13 | DM -4 0, CM 3.5 9, WB 4 23.5 | CF 14.5 5.5
      in   3 | CB -15.5 0, CB -12 13 | CM -1.5 6, WB 3.5 23.5 | AM 8 0 | CF 14.5 7
      in   3 | CB -16 0, CB -13 14 | DM -3 5.5 | CF 14 0, AM 9.5 10, W 10.5 24
      in   2 | CB -16 8 | DM -5 0, B -4.5 15 | CF 14 0, AM 8.5 9.5, W 10.5 24
      out 10 | CB -9 5, B -7 15 | CM 2.5 5, M 5.5 14.5 | CF 16 0
      out  4 | CB -10 5, B -7.5 15 | DM 0.5 0, CM 3.5 10 | CF 13.5 5
      out  2 | CB -11 5, B -7 15.5 | DM 0 5 | CF 15 0, W 10.5 12
      out  4 | CB -8.5 0, CB -7.5 9, WB -4.5 18 | DM 3.5 0, CM 6.5 9.5 | CF 16 0
      in   8 | CB -13.5 8, B -3 20.5 | CM -1 5.5, M 9.5 16.5 | CF 16 0
      in   4 | CB -14 8, B -2 21 | DM -3.5 0, CM 4 9.5 | CF 13.5 6.5
      in   3 | CB -14 0, CB -10.5 12.5 | CM 0.5 5.5, WB 4 22 | CF 13 7
      in   2 | CB -13.5 0, CB -10 12.5 | DM -2 0, CM 5.5 8.5, WB 4.5 22 | CF 15.5 0
      out  6 | CB -8 5, B -6 14.5 | DM 2.5 0, CM 5 10 | CF 15.5 0
      out  3 | CB -6.5 5, B -4.5 14.5 | CM 4.5 4.5, M 6.5 13.5 |
      out  2 | CB -7 0, CB -6 8.5, WB -3 17.5 | CM 5 5.5 | CF 15 0
      in   2 | CB -12 0, CB -9 12.5 | CM 2 5.5, WB 5.5 20 | CF 15 0
      """;

  /**
   * Averages over both phases, which serve for naming only. A signed y is one player off the
   * middle, and makes the row stand for a lopsided shape and its mirror image.
   */
  private static final String AVERAGES_TABLE =
      """
      both 20 | CB -14 7, B -6 18.5 | CM -2 5, M 8 16.5 | CF 14 5.3
      both 12 | CB -14 7, B -6 18.5 | DM -2.5 5.3 | AM 8 0, W 8.5 16 | CF 16 0
      both  4 | CB -14 7, B -6 18.5 | DM -2.5 5.3 | AM 9 +4, W 8.5 16 | CF 15.5 -3.5
      both 12 | CB -14 7, B -6 18.5 | DM -4.5 0, CM 3.5 7.5 | CF 15.5 0, W 9 17
      both  3 | CB -14 7, B -6 18.5 | DM -4.5 +1, CM 0.5 -6.5, CM 6 +7 | CF 15.5 -1, W 9.5 17
      both  2 | CB -14 7, B -4.5 19.5 | DM -5 0 | CM 2 9.5 | AM 8 0 | CF 14.5 7
      both 10 | CB -13.5 0, CB -11 11 | CM 0 5.3, WB -0.5 21 | CF 15.5 0, W 10.5 12
      both  9 | CB -13.5 0, CB -11 11 | DM -2.5 0, CM 3.5 9, WB -0.5 21 | CF 14.5 5.5
      both  5 | CB -13.5 0, CB -11 11 | CM -0.5 5.8, WB 0 21 | AM 8.5 0 | CF 14.5 7
      """;

  /** Full sides first, then sides that are one and two players short. */
  public static final List<NamedShape> BY_PHASE = parse(TABLE);

  public static final List<NamedShape> AVERAGES = parse(AVERAGES_TABLE);

  static final List<NamedShape> ALL = Stream.concat(BY_PHASE.stream(), AVERAGES.stream()).toList();

  /** A single player farther than this from the middle, in metres, is a left or a right one. */
  private static final double CENTRAL = 5;

  private BuiltInShapes() {}

  private static List<NamedShape> parse(String table) {
    List<NamedShape> shapes = new ArrayList<>();
    for (String row : table.lines().toList()) {
      shapes.add(parse(row, 1));
      if (row.contains("+")) {
        shapes.add(parse(row, -1));
      }
    }
    return List.copyOf(shapes);
  }

  private static NamedShape parse(String row, int mirror) {
    String[] cells = row.split("\\|", -1);
    List<Spot> spots = new ArrayList<>();
    List<Role> roles = new ArrayList<>();
    StringJoiner name = new StringJoiner("-");
    for (int cell = 1; cell < cells.length; cell++) {
      Line line = cell == 1 ? Line.DEFENCE : cell == cells.length - 1 ? Line.ATTACK : Line.MIDFIELD;
      int before = spots.size();
      for (String entry : cells[cell].isBlank() ? new String[0] : cells[cell].split(",", -1)) {
        addRoles(entry.trim().split(" ", -1), mirror, line, spots, roles);
      }
      name.add(Integer.toString(spots.size() - before));
    }
    String[] head = cells[0].trim().split(" +", -1);
    Phase phase = Phase.valueOf(head[0].toUpperCase(Locale.ROOT));
    double weight = Double.parseDouble(head[1]);
    return new NamedShape(name.toString(), phase, weight, Shape.centred(spots), roles);
  }

  private static void addRoles(
      String[] entry, int mirror, Line line, List<Spot> spots, List<Role> roles) {
    Position left = Position.parse(entry[0].matches("B|WB|M|W") ? "L" + entry[0] : entry[0]);
    double x = Double.parseDouble(entry[1]);
    double y = Double.parseDouble(entry[2]);
    boolean pair = y != 0 && Character.isDigit(entry[2].charAt(0));
    for (double across : pair ? List.of(y, -y) : List.of(y * mirror)) {
      int flank = pair || Math.abs(y) > CENTRAL ? (int) Math.signum(across) : 0;
      spots.add(new Spot(x, across, variation(left)));
      roles.add(Role.of(flank < 0 ? left.mirrored() : left, flank, line));
    }
  }

  /** How teams that play the same formation differ in a position's depth and width, in metres. */
  private static Covariance variation(Position left) {
    return switch (left) {
      case CENTRE_BACK -> sigmas(0.9, 1.1);
      case LEFT_BACK -> sigmas(1.5, 1.3);
      case LEFT_WING_BACK -> sigmas(2.0, 1.3);
      case DEFENSIVE_MIDFIELDER -> sigmas(1.3, 1.5);
      case CENTRAL_MIDFIELDER -> sigmas(1.6, 1.5);
      case LEFT_MIDFIELDER -> sigmas(1.8, 1.6);
      case LEFT_WINGER -> sigmas(1.8, 1.8);
      case ATTACKING_MIDFIELDER -> sigmas(1.8, 2.4);
      default -> sigmas(1.4, 2.0);
    };
  }

  private static Covariance sigmas(double depth, double width) {
    return new Covariance(depth * depth, 0, width * width);
  }
}
