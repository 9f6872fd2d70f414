package dev.touchline.formation.training;

import dev.touchline.formation.name.Namer;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.name.Role;
import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.PairTable;
import dev.touchline.numeric.Partitions;
import dev.touchline.numeric.Ward;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Learns templates by Ward clustering under the Wasserstein distance (the paper's section 2.2). */
public final class Trainer {
  /** The paper's number. */
  public static final int DEFAULT_TEMPLATES = 20;

  public static final int MOST_TEMPLATES = 200;

  /** Up to this many observations are all clustered; their distances take 800 MB. */
  private static final int MOST_EXACT = 20_000;

  /** Above that, a sample of this many is clustered and the rest join the nearest cluster. */
  static final int SAMPLE = 10_000;

  static final int FEWEST_PER_TEMPLATE = 10;

  /** A cluster's spreads are drawn towards the library's with the weight of this many members. */
  private static final double SHRINKAGE = 5;

  /** The number of templates is chosen on at most this many samples. */
  private static final int SURVEY = 1000;

  private static final double CLEAR_SILHOUETTE = 0.35;

  private Trainer() {}

  /**
   * The number with the best silhouette, if the samples fall into clear clusters. Real ones seldom
   * do, and then get the paper's number or as many as they can bear.
   */
  public static int suitableTemplates(List<Sample> all) {
    List<Sample> samples = Draw.atMost(SURVEY, all.stream().filter(Sample::isUsable).toList());
    checkEnough(samples.size(), 2);
    PairTable squared = Distances.among(shapes(samples));
    Ward tree = Ward.cluster(squared.copy());
    int suitable = Math.min(DEFAULT_TEMPLATES, samples.size() / (2 * FEWEST_PER_TEMPLATE));
    double best = CLEAR_SILHOUETTE;
    int most = Math.min(DEFAULT_TEMPLATES, samples.size() / FEWEST_PER_TEMPLATE);
    for (int templates = 2; templates <= most; templates++) {
      double silhouette = Partitions.silhouette(squared, tree.cut(templates));
      if (silhouette > best) {
        best = silhouette;
        suitable = templates;
      }
    }
    return Math.max(2, suitable);
  }

  /** The commonest template is number one. */
  public static TemplateLibrary train(List<Sample> all, int templates) {
    List<Sample> samples = all.stream().filter(Sample::isUsable).toList();
    checkEnough(samples.size(), templates);
    int clustered = samples.size() <= MOST_EXACT ? samples.size() : SAMPLE;
    return train(samples, templates, clustered);
  }

  static TemplateLibrary train(List<Sample> samples, int templates, int clustered) {
    List<Sample> drawn = Draw.atMost(clustered, samples);
    Ward tree = Ward.cluster(Distances.among(shapes(drawn)));
    List<List<Sample>> groups = groups(drawn, tree.cut(templates));
    long matches = samples.stream().map(Sample::match).distinct().count();
    String origin = "learnt from " + samples.size() + " observations of " + matches + " matches";
    if (drawn.size() < samples.size()) {
      groups = groups(samples, nearest(samples, clusters(groups)));
      origin += " with a sample of " + drawn.size() + " clustered";
    }
    return new TemplateLibrary(origin, templates(groups));
  }

  static void checkEnough(int samples, int templates) {
    if (templates < 1 || templates > MOST_TEMPLATES) {
      throw new RefusedException(
          "A library has 1 to " + MOST_TEMPLATES + " templates, not " + templates + ".");
    }
    if (samples < templates * FEWEST_PER_TEMPLATE) {
      int most = samples / FEWEST_PER_TEMPLATE;
      throw new RefusedException(
          ("Too few observations: " + templates + " templates need at least ")
              + (templates * FEWEST_PER_TEMPLATE + " of full sides, and there are " + samples)
              + ". Add matches (each gives about 40)"
              + (most > 1 ? ", or ask for at most " + most + " templates." : "."));
    }
  }

  static List<Shape> shapes(List<Sample> samples) {
    return samples.stream().map(Sample::shape).toList();
  }

  /** The largest first. */
  static List<List<Sample>> groups(List<Sample> samples, int[] labels) {
    return IntStream.range(0, labels.length)
        .boxed()
        .collect(
            Collectors.groupingBy(
                index -> labels[index],
                TreeMap::new,
                Collectors.mapping(samples::get, Collectors.toList())))
        .values()
        .stream()
        .sorted(Comparator.comparingInt(group -> -group.size()))
        .toList();
  }

  static List<Template> templates(List<List<Sample>> groups) {
    List<Shape> measured = clusters(groups).stream().map(Cluster::roles).toList();
    Covariance pooled =
        Shape.mean(measured, index -> groups.get(index).size()).spots().stream()
            .map(Spot::spread)
            .reduce(Covariance.ZERO, Covariance::plus)
            .times(1.0 / Shape.FULL_SIDE);
    List<Template> templates = new ArrayList<>();
    for (int index = 0; index < groups.size(); index++) {
      List<Sample> members = groups.get(index);
      templates.add(named(index + 1, shrunk(measured.get(index), members.size(), pooled), members));
    }
    return templates;
  }

  private static List<Cluster> clusters(List<List<Sample>> groups) {
    return groups.parallelStream().map(group -> Cluster.of(shapes(group))).toList();
  }

  private static int[] nearest(List<Sample> samples, List<Cluster> clusters) {
    Distances distances = Distances.to(clusters.stream().map(Cluster::centre).toList());
    return samples.parallelStream()
        .mapToInt(sample -> least(distances.squaredFrom(sample.shape(), clusters.size())))
        .toArray();
  }

  private static int least(float[] values) {
    int least = 0;
    for (int index = 1; index < values.length; index++) {
      least = values[index] < values[least] ? index : least;
    }
    return least;
  }

  private static Shape shrunk(Shape shape, int members, Covariance pooled) {
    double own = members / (members + SHRINKAGE);
    return new Shape(
        shape.spots().stream()
            .map(spot -> spot.withSpread(spot.spread().times(own).plus(pooled.times(1 - own))))
            .toList());
  }

  /** After the nearest built-in shape, however far that is. Roles are listed from the back. */
  private static Template named(int number, Shape shape, List<Sample> members) {
    double inShare =
        members.stream().filter(member -> member.phase() == Phase.IN).count()
            / (double) members.size();
    Shape ordered =
        new Shape(shape.spots().stream().sorted(Comparator.comparingDouble(Spot::x)).toList());
    Naming naming = Namer.BUILT_IN.name(ordered.means(), inShare > 0.5 ? Phase.IN : Phase.OUT, 0);
    return new Template(
        number,
        naming.known() ? naming.formation() : naming.runnerUp(),
        ordered,
        naming.roles().stream().map(Role::label).toList(),
        inShare,
        members.size());
  }
}
