package dev.touchline.benchmarks;

import dev.touchline.Touchline;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.training.Distances;
import dev.touchline.lineup.Selector;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.tracking.Tracking;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The inner loops, warm and on one core. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsPrepend = "--add-modules=jdk.incubator.vector")
public class Kernels {
  static final String SEASON_PROPERTY = "touchline.season";
  private static final int SHAPES = 512;

  /** Shapes to measure between. */
  @State(Scope.Thread)
  public static class Shapes {
    final List<Shape> shapes = Samples.shapes(SHAPES);
    final Distances vector = Distances.to(shapes);
    final Distances general = Distances.oneByOne(shapes);
  }

  /** Frames to take in turn. */
  @State(Scope.Thread)
  public static class Frames {
    final Tracking play = Samples.play();
    int next;
  }

  /** A season's squads, to take in turn. */
  @State(Scope.Thread)
  public static class Squads {
    final List<Selector> selectors =
        Samples.squads(Touchline.open(Path.of(System.getProperty(SEASON_PROPERTY))));
    int next;
  }

  @Benchmark
  @OperationsPerInvocation(SHAPES)
  public float[] vectorDistance(Shapes state) {
    return state.vector.squaredFrom(state.shapes.get(0), SHAPES);
  }

  @Benchmark
  @OperationsPerInvocation(SHAPES)
  public float[] generalDistance(Shapes state) {
    return state.general.squaredFrom(state.shapes.get(0), SHAPES);
  }

  @Benchmark
  public ControlSurface pitchControl(Frames state) {
    return Samples.control(state.play, state.next++ % Samples.FRAMES);
  }

  @Benchmark
  public Object bestEleven(Squads state) {
    return state.selectors.get(state.next++ % state.selectors.size()).best();
  }
}
