package dev.touchline.formation.training;

import dev.touchline.formation.shape.Pairing;
import dev.touchline.formation.shape.Shape;
import dev.touchline.numeric.PairTable;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Squared distances from any full side's shape to each of a fixed list of them. */
public interface Distances {
  /** To the first so many of the list. Several threads may ask at once. */
  float[] squaredFrom(Shape shape, int count);

  /** Uses vector registers when the JVM was started with {@code jdk.incubator.vector}. */
  static Distances to(List<Shape> shapes) {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      return oneByOne(shapes);
    }
    try {
      // By name, because only that class is compiled against the incubating module.
      return Class.forName(Distances.class.getPackageName() + ".VectorDistances")
          .asSubclass(Distances.class)
          .getDeclaredConstructor(List.class)
          .newInstance(shapes);
    } catch (ReflectiveOperationException broken) {
      throw new LinkageError("the vector kernel is missing from this build", broken);
    }
  }

  /** With the general assignment solver. */
  static Distances oneByOne(List<Shape> shapes) {
    return (shape, count) -> {
      float[] squared = new float[count];
      for (int index = 0; index < count; index++) {
        squared[index] = (float) new Pairing(shape, shapes.get(index)).squaredDistance();
      }
      return squared;
    };
  }

  /** Between every two shapes, on all cores. */
  static PairTable among(List<Shape> shapes) {
    Distances distances = to(shapes);
    PairTable table = new PairTable(shapes.size());
    // Rows grow longer, so they are handed out in turn: a stream's even split would idle a core.
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, shapes.size())
        .parallel()
        .forEach(
            turn -> {
              int row = next.getAndIncrement();
              float[] squared = distances.squaredFrom(shapes.get(row), row);
              for (int column = 0; column < row; column++) {
                table.set(row, column, squared[column]);
              }
            });
    return table;
  }
}
