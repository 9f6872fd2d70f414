package dev.touchline.lineup;

import static dev.touchline.lineup.Post.ATTACKING_MIDFIELDER;
import static dev.touchline.lineup.Post.CENTRAL_MIDFIELDER;
import static dev.touchline.lineup.Post.CENTRE_BACK;
import static dev.touchline.lineup.Post.DEFENSIVE_MIDFIELDER;
import static dev.touchline.lineup.Post.GOALKEEPER;
import static dev.touchline.lineup.Post.LEFT_BACK;
import static dev.touchline.lineup.Post.LEFT_WINGER;
import static dev.touchline.lineup.Post.LEFT_WING_BACK;
import static dev.touchline.lineup.Post.RIGHT_BACK;
import static dev.touchline.lineup.Post.RIGHT_WINGER;
import static dev.touchline.lineup.Post.RIGHT_WING_BACK;
import static dev.touchline.lineup.Post.STRIKER;

import dev.touchline.match.RefusedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a formation's name, such as 4-2-3-1, as posts. */
final class FormationPosts {
  private FormationPosts() {}

  /** The posts in rows from the goalkeeper forwards, each row from left to right. */
  static List<List<Post>> posts(String name) {
    int[] lines = name.strip().replace("-", "").chars().map(digit -> digit - '0').toArray();
    if (!name.strip().matches("[3-5](-?[1-5]){2,4}") || IntStream.of(lines).sum() != 10) {
      throw new RefusedException(
          "'"
              + name
              + "' is not a formation. Give ten outfield players in three to five lines from the back, such as 4-2-3-1.");
    }
    int front = lines.length - 1;
    List<List<Post>> rows = new ArrayList<>(List.of(List.of(GOALKEEPER), defence(lines[0])));
    for (int line = 1; line < front; line++) {
      boolean hasFullBacks =
          rows.stream().anyMatch(row -> row.contains(LEFT_BACK) || row.contains(LEFT_WING_BACK));
      rows.add(midfield(lines[line], line == 1, line == front - 1, hasFullBacks));
    }
    rows.add(
        lines[front] < 3
            ? Collections.nCopies(lines[front], STRIKER)
            : flanked(LEFT_WINGER, STRIKER, RIGHT_WINGER, lines[front]));
    return rows;
  }

  private static List<Post> defence(int size) {
    return switch (size) {
      case 3 -> Collections.nCopies(size, CENTRE_BACK);
      case 4 -> flanked(LEFT_BACK, CENTRE_BACK, RIGHT_BACK, size);
      default -> flanked(LEFT_WING_BACK, CENTRE_BACK, RIGHT_WING_BACK, size);
    };
  }

  private static List<Post> midfield(
      int size, boolean deepest, boolean highest, boolean hasFullBacks) {
    boolean behindStrikers = highest && !deepest;
    if (size > 3 || (size == 3 && (behindStrikers || !hasFullBacks))) {
      Post inside = size == 3 && behindStrikers ? ATTACKING_MIDFIELDER : CENTRAL_MIDFIELDER;
      return hasFullBacks
          ? flanked(LEFT_WINGER, inside, RIGHT_WINGER, size)
          : flanked(LEFT_WING_BACK, inside, RIGHT_WING_BACK, size);
    }
    if (behindStrikers) {
      return Collections.nCopies(size, ATTACKING_MIDFIELDER);
    }
    return Collections.nCopies(
        size, deepest && !highest && size < 3 ? DEFENSIVE_MIDFIELDER : CENTRAL_MIDFIELDER);
  }

  private static List<Post> flanked(Post left, Post inside, Post right, int size) {
    List<Post> row = new ArrayList<>(Collections.nCopies(size, inside));
    row.set(0, left);
    row.set(size - 1, right);
    return row;
  }
}
