package dev.touchline.lineup;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.Line;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A sided position in a named formation. */
public enum Post {
  GOALKEEPER,
  LEFT_BACK,
  CENTRE_BACK,
  RIGHT_BACK,
  LEFT_WING_BACK,
  RIGHT_WING_BACK,
  DEFENSIVE_MIDFIELDER,
  CENTRAL_MIDFIELDER,
  ATTACKING_MIDFIELDER,
  LEFT_WINGER,
  RIGHT_WINGER,
  STRIKER;

  /** The post of a listed position; the central one of its line where only the line is listed. */
  static Optional<Post> of(Position position) {
    return Optional.ofNullable(
        switch (position) {
          case UNKNOWN -> null;
          case DEFENDER -> CENTRE_BACK;
          case MIDFIELDER -> CENTRAL_MIDFIELDER;
          case FORWARD -> STRIKER;
          case LEFT_MIDFIELDER -> LEFT_WINGER;
          case RIGHT_MIDFIELDER -> RIGHT_WINGER;
          default -> valueOf(position.name());
        });
  }

  /** Reads "left back", "left-back" or "LEFT_BACK". */
  public static Post parse(String text) {
    String wanted = text.strip().toLowerCase(Locale.ROOT).replaceAll("[-_ ]+", " ");
    return Stream.of(values())
        .filter(post -> post.label().equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new RefusedException(
                    "'"
                        + text
                        + "' is not a position. Choose from: "
                        + Stream.of(values()).map(Post::label).collect(joining(", "))
                        + "."));
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  Line line() {
    return Position.valueOf(name()).line().orElseThrow();
  }

  /** Whether playing there is as good as playing here. */
  boolean isNaturalFor(Post there) {
    return there == this || areAlike(this, there) || areAlike(there, this);
  }

  private static boolean areAlike(Post one, Post other) {
    return (one == LEFT_BACK && other == LEFT_WING_BACK)
        || (one == RIGHT_BACK && other == RIGHT_WING_BACK)
        || (one == DEFENSIVE_MIDFIELDER && other == CENTRAL_MIDFIELDER);
  }

  /** The posts from which a player can stand in here. */
  Set<Post> neighbours() {
    return switch (this) {
      case GOALKEEPER -> Set.of();
      case LEFT_BACK, RIGHT_BACK -> Set.of(LEFT_BACK, CENTRE_BACK, RIGHT_BACK);
      case CENTRE_BACK -> Set.of(LEFT_BACK, RIGHT_BACK, DEFENSIVE_MIDFIELDER);
      case DEFENSIVE_MIDFIELDER -> Set.of(CENTRE_BACK, ATTACKING_MIDFIELDER);
      case STRIKER -> Set.of(ATTACKING_MIDFIELDER, LEFT_WINGER, RIGHT_WINGER);
      case LEFT_WING_BACK -> Set.of(LEFT_WINGER, RIGHT_BACK);
      case RIGHT_WING_BACK -> Set.of(RIGHT_WINGER, LEFT_BACK);
      case CENTRAL_MIDFIELDER -> Set.of(ATTACKING_MIDFIELDER);
      case ATTACKING_MIDFIELDER -> Set.of(CENTRAL_MIDFIELDER, LEFT_WINGER, RIGHT_WINGER, STRIKER);
      case LEFT_WINGER -> Set.of(RIGHT_WINGER, ATTACKING_MIDFIELDER, STRIKER, LEFT_BACK);
      case RIGHT_WINGER -> Set.of(LEFT_WINGER, ATTACKING_MIDFIELDER, STRIKER, RIGHT_BACK);
    };
  }
}
