package dev.touchline.formation.name;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.RandomShapes;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.match.Point;
import dev.touchline.simulation.PlantedShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NamerTest {
  @ParameterizedTest
  @EnumSource(PlantedShape.class)
  void namesTheSimulatorsShapesInAnyUnitsPlaceAndOrder(PlantedShape planted) {
    List<Point> places = new ArrayList<>();
    planted.roles(false).forEach(at -> places.add(new Point(50 + at.x() * 3, at.y() * 0.4 - 7)));
    Collections.shuffle(places, new Random(1));

    Naming naming = Namer.BUILT_IN.name(places, Phase.BOTH, 0);

    assertThat(naming.formation()).isEqualTo(planted.label());
    assertThat(naming.runnerUp()).isNotEqualTo(planted.label());
    assertThat(naming.probability() + naming.runnerUpProbability()).isBetween(0.5, 1.0);
  }

  @Test
  void everyBuiltInShapeGetsItsOwnNameAndRoles() {
    for (NamedShape shape : BuiltInShapes.ALL) {
      Naming naming = Namer.BUILT_IN.name(shape.shape().means(), shape.phase(), 0);

      assertThat(naming.formation()).isEqualTo(shape.formation());
      assertThat(naming.roles()).doesNotHaveDuplicates().isEqualTo(shape.roles());
    }
  }

  @Test
  void theLeftBackIsAtPositiveY() {
    List<Point> places = PlantedShape.FOUR_FOUR_TWO.roles(false);

    assertThat(places.get(0).y()).isPositive();
    assertThat(Namer.BUILT_IN.name(places, Phase.BOTH, 0).roles().get(0).label()).isEqualTo("LB");
  }

  @Test
  void whatIsNoFormationIsUnknown() {
    List<Point> queue = IntStream.range(0, 10).mapToObj(place -> new Point(place, 0)).toList();
    long named =
        RandomShapes.fullSides(200, 1).stream()
            .filter(shape -> Namer.BUILT_IN.name(shape.means(), Phase.BOTH, 0).known())
            .count();

    assertThat(Namer.BUILT_IN.name(queue, Phase.BOTH, 0).known()).isFalse();
    assertThat(Namer.BUILT_IN.name(Collections.nCopies(10, new Point(1, 1)), Phase.BOTH, 0).known())
        .isFalse();
    assertThat(Namer.BUILT_IN.name(queue.subList(0, 4), Phase.BOTH, 0).known()).isFalse();
    assertThat(named).isLessThan(20);
  }

  @Test
  void aLearntTemplateLendsItsNameToShapesLikeIt() {
    List<Spot> spots = new ArrayList<>(BuiltInShapes.BY_PHASE.get(0).shape().spots());
    spots.set(2, new Spot(-2, 17, spots.get(2).spread()));
    Shape lopsided = Shape.centred(spots);
    Template own = new Template(1, "3-5-2", lopsided, Collections.nCopies(10, ""), 0, 50);

    Namer namer = new TemplateLibrary("learnt", List.of(own)).namer();

    assertThat(Namer.BUILT_IN.name(lopsided.means(), Phase.OUT, 0).formation()).isEqualTo("4-4-2");
    assertThat(namer.name(lopsided.means(), Phase.OUT, 0).formation()).isEqualTo("3-5-2");
  }
}
