package dev.touchline.formation.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Pairing;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.Likelihood;
import dev.touchline.numeric.PairTable;
import dev.touchline.numeric.Partitions;
import dev.touchline.numeric.Ward;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Against NumPy and SciPy, on sixty real windows. */
@EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
class ReferenceValuesTest {
  private final JsonNode reference =
      new JsonMapper()
          .readTree(
              Path.of(System.getenv("TOUCHLINE_DATA"), "../reference/formation-vectors.json"));
  private final List<Shape> observations = shapes(reference.get("observations"));
  private final List<Shape> templates = shapes(reference.get("templates"));
  private final int[] labels =
      reference.get("ward_labels_at_4").valueStream().mapToInt(JsonNode::asInt).toArray();

  @Test
  void distances() {
    PairTable squared = Distances.among(observations);
    int next = 0;
    for (int one = 0; one < observations.size(); one++) {
      for (int other = one + 1; other < observations.size(); other++) {
        double expected = reference.get("condensed_distances").get(next++).asDouble();
        assertThat(Math.sqrt(squared.get(one, other))).isCloseTo(expected, within(1e-5));
        assertThat(new Pairing(observations.get(one), observations.get(other)).distance())
            .isCloseTo(expected, within(1e-9));
      }
    }
  }

  @Test
  void theFormulaAsPrinted() {
    double[] expected = numbers(reference.get("literal_squared_distance_of_i_scaled_onto_next"));
    for (int index = 0; index < expected.length; index++) {
      Shape from = observations.get(index);
      Shape to = observations.get(index + 1);
      double scale = new Pairing(from, to).bestScale();
      assertThat(to.size() - scale * scale * from.size()).isCloseTo(expected[index], within(1e-4));
    }
  }

  @Test
  void wardHeightsAndLabels() {
    Ward tree = Ward.cluster(Distances.among(observations));

    assertThat(tree.heights())
        .containsExactly(numbers(reference.get("ward_heights")), within(1e-5));
    assertThat(Partitions.agreement(tree.cut(4), labels)).isEqualTo(1);
  }

  @Test
  void templates() {
    for (int template = 0; template < templates.size(); template++) {
      int label = template + 1;
      List<Shape> members =
          IntStream.range(0, labels.length)
              .filter(index -> labels[index] == label)
              .mapToObj(observations::get)
              .toList();
      assertThat(new Pairing(Cluster.of(members).roles(), templates.get(template)).distance())
          .isLessThan(1e-4);
    }
  }

  @Test
  void logLikelihoods() {
    for (int index = 0; index < observations.size(); index++) {
      Shape observed = observations.get(index);
      assertThat(
              templates.stream()
                  .mapToDouble(template -> new Likelihood(observed, template).maximum())
                  .toArray())
          .containsExactly(numbers(reference.get("log_likelihoods").get(index)), within(0.01));
    }
  }

  private static double[] numbers(JsonNode array) {
    return array.valueStream().mapToDouble(JsonNode::asDouble).toArray();
  }

  private static List<Shape> shapes(JsonNode array) {
    return array.valueStream().map(ReferenceValuesTest::shape).toList();
  }

  private static Shape shape(JsonNode node) {
    List<Spot> spots = new ArrayList<>();
    for (int player = 0; player < Shape.FULL_SIDE; player++) {
      double[] mean = numbers(node.get("means").get(player));
      double[] top = numbers(node.get("covariances").get(player).get(0));
      double[] bottom = numbers(node.get("covariances").get(player).get(1));
      spots.add(new Spot(mean[0], mean[1], new Covariance(top[0], top[1], bottom[1])));
    }
    return new Shape(spots);
  }
}
