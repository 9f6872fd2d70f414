package dev.touchline.formation.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.template.Classifier;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.window.MatchObservations;
import dev.touchline.formation.window.Observation;
import dev.touchline.formation.window.WindowSettings;
import dev.touchline.match.Moment;
import dev.touchline.match.RefusedException;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.SimulatedMatch;
import dev.touchline.simulation.Simulator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrainerTest {
  private static final List<Known> TRAINING = league(1);
  private static final List<Known> HELD_OUT = league(2);
  private static final List<Sample> SAMPLES = TRAINING.stream().map(Known::sample).toList();

  private record Known(Sample sample, String planted) {}

  @Test
  void recoversThePlantedShapesAndClassifiesOtherMatches() {
    for (int templates :
        new int[] {Trainer.suitableTemplates(SAMPLES), Trainer.DEFAULT_TEMPLATES}) {
      TemplateLibrary library = Trainer.train(SAMPLES, templates);

      assertThat(library.templates().stream().map(Template::formation))
          .contains("4-4-2", "4-2-3-1", "4-3-3", "3-5-2", "3-4-3", "5-3-2", "5-4-1");
      assertThat(accuracy(library)).isGreaterThanOrEqualTo(0.95);
    }
  }

  @Test
  void clusteringASampleAndAssigningTheRestDoesAsWell() {
    List<Sample> usable = SAMPLES.stream().filter(Sample::isUsable).toList();
    TemplateLibrary library = Trainer.train(usable, 10, 250);

    assertThat(library.templates().stream().mapToInt(Template::windows).sum())
        .isEqualTo(usable.size());
    assertThat(accuracy(library)).isGreaterThanOrEqualTo(0.95);
  }

  @Test
  void validationPrefersThePlantedNumberToTooFewAndTooMany() {
    Validation validation = new Validation(SAMPLES);
    Validation.Score planted = validation.score(7);

    for (Validation.Score other : List.of(validation.score(2), validation.score(25))) {
      assertThat(planted.silhouette()).isGreaterThan(other.silhouette());
      assertThat(planted.heldOutLogLikelihood()).isGreaterThan(other.heldOutLogLikelihood());
    }
    assertThat(planted.stability()).isGreaterThan(0.9);
  }

  @Test
  void refusesTooFewObservations() {
    assertThatThrownBy(() -> Trainer.train(SAMPLES.subList(0, 35), 20))
        .isInstanceOf(RefusedException.class)
        .hasMessageContainingAll("at least 200", "there are 35", "at most 3 templates");
  }

  private static double accuracy(TemplateLibrary library) {
    Classifier classifier = new Classifier(library);
    long right =
        HELD_OUT.stream()
            .filter(
                each -> classifier.classify(each.sample.shape()).formation().equals(each.planted))
            .count();
    return right / (double) HELD_OUT.size();
  }

  /** A window that straddles a change is held to the shape at its middle. */
  private static List<Known> league(long seed) {
    List<Known> windows = new ArrayList<>();
    for (MatchPlan plan : new League(5, 1, MatchPlan.FULL_HALF_SECONDS, seed).fixtures()) {
      SimulatedMatch truth = Simulator.play(plan);
      for (Observation window :
          MatchObservations.measure(
                  truth.match().sheet(), truth.match().tracking(), WindowSettings.DEFAULT)
              .observations()) {
        Moment middle = window.possessions().get(window.possessions().size() / 2).from();
        String planted =
            truth
                .spellAt(window.side(), middle)
                .tactics()
                .shape(window.phase() == Phase.IN)
                .label();
        windows.add(new Known(Sample.of(window), planted));
      }
    }
    return windows;
  }
}
