package dev.touchline.recruit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Clamp;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How alike players are in what they do and where, judged on the players at hand. */
public final class Similarity {

  private static final double REGULAR_MINUTES = 450;

  /** With less, a style is mostly noise. */
  private static final double FEWEST_MINUTES = 45;

  private static final double UNIT_MINUTES = 900;
  private static final int NEIGHBOURS = 10;

  private final Map<PlayerId, Placed> placed = new LinkedHashMap<>();

  private final double meanCrowding;

  /**
   * Another player.
   *
   * @param similarity near 1 for the same style, and 0 for no more alike than any two players
   */
  public record Likeness(PlayerId player, PlayerId other, double similarity) {}

  private static final class Placed {
    final double[] place;

    /** The mean cosine to the nearest regulars. */
    double crowding;

    Placed(double[] place) {
      this.place = place;
    }

    double cosineTo(Placed other) {
      double sum = 0;
      for (int axis = 0; axis < place.length; axis++) {
        sum += place[axis] * other.place[axis];
      }
      return sum;
    }
  }

  /**
   * Knows nobody unless some regulars have played twice, since nothing else shows what is noise.
   */
  public Similarity(PlayingStyles styles) {
    ToDoubleFunction<PlayerId> minutes = player -> styles.minutes(player);
    double regularMinutes =
        regularMinutes(styles.players().stream().mapToDouble(minutes).max().orElse(0));
    List<PlayerId> known =
        styles.players().stream()
            .filter(player -> minutes.applyAsDouble(player) >= FEWEST_MINUTES)
            .toList();
    List<PlayerId> regulars =
        known.stream().filter(player -> minutes.applyAsDouble(player) >= regularMinutes).toList();
    double[][] noise =
        regulars.stream().flatMap(player -> differences(styles, player)).toArray(double[][]::new);
    if (noise.length > 0) {
      Map<PlayerId, double[]> centred = centred(styles, known, regulars);
      StyleSpace space =
          new StyleSpace(regulars.stream().map(centred::get).toArray(double[][]::new), noise);
      centred.forEach((player, style) -> placed.put(player, new Placed(space.place(style))));
      List<Placed> crowd = regulars.stream().map(placed::get).toList();
      placed.values().parallelStream().forEach(one -> one.crowding = crowding(one, crowd));
    }
    meanCrowding =
        regulars.stream()
            .filter(placed::containsKey)
            .mapToDouble(player -> requireNonNull(placed.get(player)).crowding)
            .average()
            .orElse(0);
  }

  /** The minutes that make a regular, given the most that anybody has. */
  public static double regularMinutes(double busiest) {
    return Clamp.between(FEWEST_MINUTES, busiest / 2, REGULAR_MINUTES);
  }

  /**
   * The likest first. Ordinary players are near to many, so a cosine is judged against both
   * players' neighbourhoods (cross-domain similarity local scaling).
   */
  public List<Likeness> to(PlayerId player, Collection<PlayerId> candidates, int most) {
    Placed one = placed.get(player);
    if (one == null) {
      return List.of();
    }
    List<Likeness> found = new ArrayList<>();
    for (PlayerId candidate : candidates) {
      Placed other = placed.get(candidate);
      if (other != null && !candidate.equals(player)) {
        found.add(
            new Likeness(
                player,
                candidate,
                Math.min(
                    1, one.cosineTo(other) + meanCrowding - (one.crowding + other.crowding) / 2)));
      }
    }
    return found.stream()
        .sorted(
            Comparator.comparingDouble(Likeness::similarity)
                .reversed()
                .thenComparing(Likeness::other))
        .limit(most)
        .toList();
  }

  private static double crowding(Placed one, List<Placed> crowd) {
    return -crowd.stream()
        .filter(other -> other != one)
        .mapToDouble(other -> -one.cosineTo(other))
        .sorted()
        .limit(NEIGHBOURS)
        .average()
        .orElse(0);
  }

  /** Each vendor counts its own way, so a style is taken against that vendor's average regular. */
  private static Map<PlayerId, double[]> centred(
      PlayingStyles styles, List<PlayerId> known, List<PlayerId> regulars) {
    Map<PlayerId, double[]> centred = new LinkedHashMap<>();
    regulars.stream()
        .collect(groupingBy(PlayerId::vendor, TreeMap::new, Collectors.toList()))
        .forEach(
            (vendor, peers) -> {
              List<double[]> theirs = peers.stream().map(peer -> styles.style(peer)).toList();
              double[] mean =
                  IntStream.range(0, StyleMaps.CELLS)
                      .mapToDouble(
                          cell ->
                              theirs.stream()
                                  .mapToDouble(style -> style[cell])
                                  .average()
                                  .orElseThrow())
                      .toArray();
              known.stream()
                  .filter(player -> player.vendor().equals(vendor))
                  .forEach(player -> centred.put(player, minus(styles.style(player), mean, 1)));
            });
    return centred;
  }

  /** One part of a player's matches less the rest: by turns, two by two, and early against late. */
  private static Stream<double[]> differences(PlayingStyles styles, PlayerId player) {
    int half = styles.matches(player) / 2;
    return Stream.<IntPredicate>of(
            match -> match % 2 == 0, match -> match / 2 % 2 == 0, match -> match < half)
        .filter(
            part ->
                Math.min(styles.minutes(player, part), styles.minutes(player, part.negate()))
                    >= FEWEST_MINUTES)
        .map(
            part ->
                minus(
                    styles.style(player, part),
                    styles.style(player, part.negate()),
                    Math.sqrt(
                        UNIT_MINUTES / styles.minutes(player, part)
                            + UNIT_MINUTES / styles.minutes(player, part.negate()))));
  }

  private static double[] minus(double[] one, double[] other, double unit) {
    return IntStream.range(0, one.length)
        .mapToDouble(cell -> (one[cell] - other[cell]) / unit)
        .toArray();
  }
}
