package dev.touchline.space.marking;

import dev.touchline.match.PlayerId;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One defender's place between man-marking and zonal marking.
 *
 * @param following over all the nearest opponents
 * @param mostFollowed the opponent whose moves were copied most
 */
public record Marker(PlayerId player, Following following, Mark mostFollowed) {
  private static final double MAN_FROM = 0.7;
  private static final double ZONAL_BELOW = 0.4;
  private static final double FEWEST_SECONDS = 60;

  /** The score in a word. */
  public enum Style {
    MAN,
    MIXED,
    ZONAL;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The defenders who were seen for long enough to judge, the closest marker first. */
  public static List<Marker> of(List<Mark> pairs) {
    return pairs.stream()
        .collect(Collectors.groupingBy(Mark::defender, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(Marker::ofOne)
        .filter(marker -> marker.following.seconds() >= FEWEST_SECONDS)
        .sorted(Comparator.comparingDouble(marker -> -marker.following.score()))
        .toList();
  }

  public Style style() {
    if (following.score() >= MAN_FROM) {
      return Style.MAN;
    }
    return following.score() < ZONAL_BELOW ? Style.ZONAL : Style.MIXED;
  }

  private static Marker ofOne(List<Mark> own) {
    Mark most =
        own.stream()
            .max(Comparator.comparingDouble(mark -> mark.following().agreement()))
            .orElseThrow();
    Following all = own.stream().map(Mark::following).reduce(Following.NONE, Following::plus);
    return new Marker(most.defender(), all, most);
  }
}
