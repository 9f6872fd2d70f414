package dev.touchline.formation.training;

import dev.touchline.formation.shape.Pairing;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.numeric.PairTable;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Similar shapes brought to one size and one order of players.
 *
 * @param centre their mean, with the spreads that players have within a window
 * @param roles the same places, with the spread of the members' means about them
 */
record Cluster(Shape centre, Shape roles) {
  private static final int ROUNDS = 10;

  /** The medoid is only where the averaging starts, so it is sought among this many members. */
  private static final int MEDOID_CANDIDATES = 40;

  /** The squared distance below which the centre has stopped moving. */
  private static final double SETTLED = 1e-5;

  /** Starts at the medoid, then pairs and averages in turn until the centre settles. */
  static Cluster of(List<Shape> members) {
    double size = members.stream().mapToDouble(Shape::size).average().orElseThrow();
    List<Shape> aligned =
        members.stream().map(member -> member.scaled(Math.sqrt(size / member.size()))).toList();
    Shape centre = medoid(aligned);
    for (int round = 0; round < ROUNDS; round++) {
      Shape last = centre;
      aligned = aligned.stream().map(member -> new Pairing(last, member).aligned()).toList();
      centre = Shape.mean(aligned, member -> 1);
      if (new Pairing(last, centre).squaredDistance() < SETTLED) {
        break;
      }
    }
    return new Cluster(centre, scatterOfMeans(aligned));
  }

  private static Shape medoid(List<Shape> members) {
    List<Shape> candidates = Draw.atMost(MEDOID_CANDIDATES, members);
    PairTable squared = Distances.among(candidates);
    return IntStream.range(0, candidates.size())
        .boxed()
        .min(Comparator.comparingDouble(candidate -> total(squared, candidate)))
        .map(candidates::get)
        .orElseThrow();
  }

  private static double total(PairTable squared, int item) {
    return IntStream.range(0, squared.items())
        .filter(other -> other != item)
        .mapToDouble(other -> squared.get(item, other))
        .sum();
  }

  private static Shape scatterOfMeans(List<Shape> aligned) {
    return new Shape(
        IntStream.range(0, Shape.FULL_SIDE).mapToObj(role -> scatter(aligned, role)).toList());
  }

  private static Spot scatter(List<Shape> aligned, int role) {
    Scatter scatter = new Scatter();
    aligned.forEach(member -> scatter.add(member.spot(role).x(), member.spot(role).y()));
    return scatter.spot();
  }
}
