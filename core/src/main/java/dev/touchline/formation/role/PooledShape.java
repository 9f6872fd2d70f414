package dev.touchline.formation.role;

import dev.touchline.formation.name.Namer;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.name.Role;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Assignment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A shape pooled over many frames or actions, with a spot for each role rather than each player.
 *
 * @param naming whose roles are in the order of the shape's spots
 * @param seconds of play behind it; without tracking, of the clock
 * @param coverage the share of positions that a camera saw; NaN without tracking
 */
public record PooledShape(
    Naming naming,
    Shape shape,
    List<Filling> fillings,
    Metres metres,
    double seconds,
    double coverage) {

  /** Play this far apart is about as good as an independent sample of the shape. */
  private static final double SECONDS_PER_SAMPLE = 10;

  public PooledShape {
    fillings = List.copyOf(fillings);
  }

  public static PooledShape of(RoleFit fit, Phase phase, Pitch pitch, Namer namer) {
    Shape shape = fit.shape();
    double seconds = IntStream.range(0, fit.size()).mapToDouble(fit::weight).sum();
    Naming naming = name(namer, shape, phase, seconds);
    return new PooledShape(
        naming,
        shape,
        new RoleAssignment(fit).fillings(),
        Metres.of(fit, naming.roles(), pitch),
        seconds,
        fit.frames().coverage(IntStream.range(0, fit.size()).map(fit::frame).toArray()));
  }

  /** For play that says nothing of a shape. */
  public static PooledShape unknown(double seconds) {
    Naming naming = new Naming(Naming.UNKNOWN, 0, Naming.UNKNOWN, 0, List.of());
    return new PooledShape(
        naming, new Shape(List.of()), List.of(), Metres.ofHeight(Double.NaN), seconds, Double.NaN);
  }

  /**
   * One shape from several with as many players, their roles matched to the longest one's. Parts
   * that share a name pass it on.
   */
  public static PooledShape merged(List<PooledShape> parts, Phase phase) {
    PooledShape longest = Collections.max(parts, Comparator.comparingDouble(PooledShape::seconds));
    List<Shape> aligned = new ArrayList<>();
    List<Filling> fillings = new ArrayList<>();
    for (PooledShape part : parts) {
      int[] order = longest.partnersIn(part);
      aligned.add(part.shape.reordered(order));
      List<Integer> ownRoles = IntStream.of(order).boxed().toList();
      for (Filling each : part.fillings) {
        fillings.add(new Filling(ownRoles.indexOf(each.role()), each.player(), each.seconds()));
      }
    }
    Shape shape = Shape.mean(aligned, index -> parts.get(index).seconds);
    double seconds = parts.stream().mapToDouble(PooledShape::seconds).sum();
    double coverage = parts.stream().mapToDouble(part -> part.coverage * part.seconds).sum();
    double sure =
        parts.stream().mapToDouble(part -> part.naming.probability() * part.seconds).sum();
    boolean agreed = parts.stream().allMatch(part -> part.formation().equals(longest.formation()));
    Naming naming =
        agreed
            ? longest.naming.withProbability(sure / seconds)
            : name(Namer.BUILT_IN, shape, phase, seconds);
    return new PooledShape(
        naming, shape, Filling.summed(fillings), Metres.norm(parts), seconds, coverage / seconds);
  }

  /** By label where both have the same roles, and otherwise by place. */
  private int[] partnersIn(PooledShape other) {
    return naming.known() && other.roles().containsAll(roles())
        ? roles().stream().mapToInt(other.roles()::indexOf).toArray()
        : shape.outline().partnersIn(other.shape.outline(), new Assignment(shape.players()));
  }

  public String formation() {
    return naming.formation();
  }

  /** In the order of the shape's spots. */
  public List<Role> roles() {
    return naming.roles();
  }

  /**
   * The usual player in each role, nobody twice, in the order of the shape's spots. Empty when a
   * side was short of its declared formation throughout.
   */
  public List<PlayerId> players() {
    return Filling.usualPlayers(fillings, shape.players());
  }

  /**
   * How far the roles are from another shape's, in metres, as a root mean square and net of what
   * chance alone would give. NaN when the numbers of players differ.
   */
  public double shiftTo(PooledShape other) {
    if (shape.players() != other.shape.players()) {
      return Double.NaN;
    }
    double apart = shape.outline().distanceTo(other.shape.outline());
    double chance = squaredError(shape, seconds) + squaredError(other.shape, other.seconds);
    return Math.sqrt(Math.max(0, apart * apart - chance));
  }

  private static Naming name(Namer namer, Shape shape, Phase phase, double seconds) {
    return namer.name(shape.means(), phase, squaredError(shape, seconds) / 2);
  }

  /** How far a role's mean place is expected to be off, squared, for want of more play. */
  private static double squaredError(Shape shape, double seconds) {
    double spread = shape.spots().stream().mapToDouble(spot -> spot.spread().trace()).sum();
    return spread / shape.players() * SECONDS_PER_SAMPLE / seconds;
  }
}
