package dev.touchline.formation.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Shapes with players anywhere and spreads of any size and slant. */
public final class RandomShapes {
  private RandomShapes() {}

  public static Shape one(Random random, int players) {
    List<Spot> spots = new ArrayList<>();
    for (int player = 0; player < players; player++) {
      double xx = random.nextDouble(0.25, 60);
      double yy = random.nextDouble(0.25, 60);
      Covariance spread = new Covariance(xx, random.nextDouble(-0.9, 0.9) * Math.sqrt(xx * yy), yy);
      spots.add(new Spot(random.nextGaussian() * 10, random.nextGaussian() * 12, spread));
    }
    return Shape.centred(spots);
  }

  public static List<Shape> fullSides(int count, long seed) {
    Random random = new Random(seed);
    return Stream.generate(() -> one(random, Shape.FULL_SIDE)).limit(count).toList();
  }
}
