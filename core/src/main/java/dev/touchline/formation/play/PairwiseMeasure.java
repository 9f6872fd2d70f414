package dev.touchline.formation.play;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A shape from the mean vectors between pairs of players (Shaw and Glickman, section 2.1). With
 * nobody missing it equals the centred mean positions. With gaps it does not follow the camera,
 * because each pair is averaged over the frames that show both.
 */
public final class PairwiseMeasure {
  private static final int FEWEST_SHARED_FRAMES = 3;

  /** Density is judged by the distance to the third-nearest neighbour. */
  private static final int DENSITY_NEIGHBOUR = 3;

  private final int players;
  private final int[][] shared;
  private final double[][] sumX;
  private final double[][] sumY;

  private PairwiseMeasure(TeamFrames frames, int[] selection) {
    players = frames.players(selection[0]);
    shared = new int[players][players];
    sumX = new double[players][players];
    sumY = new double[players][players];
    for (int frame : selection) {
      addFrame(frames, frame);
    }
  }

  /**
   * The shape of some frames of one personnel, in the personnel's order. Empty when the players
   * cannot all be linked through pairs that were seen together.
   */
  public static Optional<Shape> shape(TeamFrames frames, int[] selection) {
    return selection.length == 0
        ? Optional.empty()
        : new PairwiseMeasure(frames, selection)
            .chain()
            .map(means -> withSpreads(frames, selection, means));
  }

  /** Where a shape's centre must be for it to fit the players seen in a frame. */
  public static Point centre(TeamFrames frames, int frame, Shape shape) {
    double x = 0;
    double y = 0;
    int seen = 0;
    for (int slot = 0; slot < shape.players(); slot++) {
      if (frames.has(frame, slot)) {
        x += frames.x(frame, slot) - shape.spot(slot).x();
        y += frames.y(frame, slot) - shape.spot(slot).y();
        seen++;
      }
    }
    return new Point(x / seen, y / seen);
  }

  private void addFrame(TeamFrames frames, int frame) {
    for (int from = 0; from < players; from++) {
      for (int to = 0; to < players; to++) {
        double dx = frames.x(frame, to) - frames.x(frame, from);
        if (!Double.isNaN(dx)) {
          shared[from][to]++;
          sumX[from][to] += dx;
          sumY[from][to] += frames.y(frame, to) - frames.y(frame, from);
        }
      }
    }
  }

  /** From the densest player to the nearest neighbour and so on, stepping back at a dead end. */
  private Optional<Shape> chain() {
    Spot[] placed = new Spot[players];
    List<Integer> path = new ArrayList<>(List.of(densest()));
    placed[path.get(0)] = new Spot(0, 0, Covariance.ZERO);
    for (int remaining = players - 1; remaining > 0; ) {
      if (path.isEmpty()) {
        return Optional.empty();
      }
      int from = path.get(path.size() - 1);
      int to = nearestUnplaced(from, placed);
      if (to < 0) {
        path.remove(path.size() - 1);
        continue;
      }
      double x = placed[from].x() + sumX[from][to] / shared[from][to];
      double y = placed[from].y() + sumY[from][to] / shared[from][to];
      placed[to] = new Spot(x, y, Covariance.ZERO);
      path.add(to);
      remaining--;
    }
    return Optional.of(Shape.centred(Arrays.asList(placed)));
  }

  private int densest() {
    int densest = 0;
    double least = Double.POSITIVE_INFINITY;
    double[] distances = new double[players];
    for (int player = 0; player < players; player++) {
      for (int other = 0; other < players; other++) {
        distances[other] = distance(player, other);
      }
      Arrays.sort(distances);
      if (distances[DENSITY_NEIGHBOUR] < least) {
        least = distances[DENSITY_NEIGHBOUR];
        densest = player;
      }
    }
    return densest;
  }

  private int nearestUnplaced(int from, Spot[] placed) {
    int nearest = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int to = 0; to < players; to++) {
      if (placed[to] == null && distance(from, to) < least) {
        least = distance(from, to);
        nearest = to;
      }
    }
    return nearest;
  }

  private double distance(int from, int to) {
    return shared[from][to] < FEWEST_SHARED_FRAMES
        ? Double.POSITIVE_INFINITY
        : Math.hypot(sumX[from][to], sumY[from][to]) / shared[from][to];
  }

  private static Shape withSpreads(TeamFrames frames, int[] selection, Shape means) {
    Shape about = aboutCentres(frames, selection, means);
    return new Shape(
        IntStream.range(0, means.players())
            .mapToObj(slot -> means.spot(slot).withSpread(about.spot(slot).spread()))
            .toList());
  }

  /** Each player's mean and covariance about the centre that a shape gives to each frame. */
  static Shape aboutCentres(TeamFrames frames, int[] selection, Shape means) {
    List<Scatter> scatters = means.spots().stream().map(spot -> new Scatter()).toList();
    for (int frame : selection) {
      Point centre = centre(frames, frame, means);
      for (int slot = 0; slot < means.players(); slot++) {
        if (frames.has(frame, slot)) {
          scatters
              .get(slot)
              .add(frames.x(frame, slot) - centre.x(), frames.y(frame, slot) - centre.y());
        }
      }
    }
    return new Shape(scatters.stream().map(Scatter::spot).toList());
  }
}
