package dev.touchline.formation.name;

import dev.touchline.formation.shape.Outline;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Line;
import dev.touchline.match.Point;
import dev.touchline.match.Position;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names mean positions after the shapes that it knows, by Bayes' rule. */
public final class Namer {
  public static final Namer BUILT_IN = new Namer(BuiltInShapes.ALL);

  /** The prior of a shape that belongs to the other phase, relative to its own. */
  private static final double OTHER_PHASE = 0.15;

  /** Likewise, when just one of the shape and the positions is an average of both phases. */
  private static final double MIXED_PHASE = 0.4;

  /** A mean squared error, in standard deviations, above which no name is given. */
  private static final double WORST_MISFIT = 5;

  /** Roles err together in more ways than are modelled, so the likelihood counts only this much. */
  private static final double TEMPERING = 0.6;

  private final List<NamedShape> shapes;

  private Namer(List<NamedShape> shapes) {
    this.shapes = List.copyOf(shapes);
  }

  /** One that also knows another shape. Its roles are those of the nearest built-in one. */
  public Namer with(String formation, Phase phase, double weight, Shape shape) {
    List<Resemblance> ranked = BUILT_IN.ranked(shape.means(), phase, 0);
    if (ranked.isEmpty() || formation.equals(Naming.UNKNOWN)) {
      return this;
    }
    Resemblance nearest =
        ranked.stream()
            .filter(each -> each.candidate().formation().equals(formation))
            .findFirst()
            .orElse(ranked.get(0));
    NamedShape learnt =
        new NamedShape(
            formation,
            phase,
            weight,
            nearest.inPlaceOfCandidate(shape),
            nearest.candidate().roles());
    return new Namer(Stream.concat(shapes.stream(), Stream.of(learnt)).toList());
  }

  /**
   * Names the mean positions of outfield players who attack +x. Origin and units do not matter.
   *
   * @param phase {@link Phase#BOTH} when the positions mix both phases
   * @param noise the variance with which each coordinate was measured, in square metres
   */
  public Naming name(List<Point> positions, Phase phase, double noise) {
    List<Resemblance> ranked = ranked(positions, phase, noise);
    if (ranked.isEmpty()) {
      return nameless(positions.size());
    }
    List<Map.Entry<String, Double>> names = probabilities(ranked, phase);
    Map.Entry<String, Double> first = names.get(0);
    Resemblance best =
        ranked.stream()
            .filter(each -> each.candidate().formation().equals(first.getKey()))
            .findFirst()
            .orElseThrow();
    List<Role> roles = best.rolesOfPlayers();
    return best.misfit() > WORST_MISFIT
        ? new Naming(Naming.UNKNOWN, 0, first.getKey(), first.getValue(), roles)
        : new Naming(
            first.getKey(),
            first.getValue(),
            names.get(1).getKey(),
            names.get(1).getValue(),
            roles);
  }

  private List<Resemblance> ranked(List<Point> positions, Phase phase, double noise) {
    Outline outline = Outline.of(positions);
    return shapes.stream()
        .filter(candidate -> candidate.shape().players() == positions.size())
        .map(candidate -> new Resemblance(candidate, outline, noise))
        .sorted(Comparator.comparingDouble(each -> -logPosterior(each, phase)))
        .toList();
  }

  /** The names, likeliest first. */
  private static List<Map.Entry<String, Double>> probabilities(
      List<Resemblance> ranked, Phase phase) {
    double top = logPosterior(ranked.get(0), phase);
    Map<String, Double> odds = new TreeMap<>();
    for (Resemblance each : ranked) {
      odds.merge(
          each.candidate().formation(), Math.exp(logPosterior(each, phase) - top), Double::sum);
    }
    double total = odds.values().stream().mapToDouble(Double::doubleValue).sum();
    odds.replaceAll((name, value) -> value / total);
    return odds.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .toList();
  }

  private static double logPosterior(Resemblance resemblance, Phase phase) {
    NamedShape candidate = resemblance.candidate();
    double prior = candidate.weight();
    if (candidate.phase() != phase) {
      prior *= candidate.phase() == Phase.BOTH || phase == Phase.BOTH ? MIXED_PHASE : OTHER_PHASE;
    }
    return TEMPERING * resemblance.logLikelihood() + Math.log(prior);
  }

  /** For a number of players that no built-in shape has. */
  private static Naming nameless(int players) {
    List<Role> roles =
        IntStream.rangeClosed(1, players)
            .mapToObj(number -> new Role(Integer.toString(number), Line.MIDFIELD, Position.UNKNOWN))
            .toList();
    return new Naming(Naming.UNKNOWN, 0, Naming.UNKNOWN, 0, roles);
  }
}
