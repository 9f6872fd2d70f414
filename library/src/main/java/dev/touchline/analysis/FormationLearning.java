package dev.touchline.analysis;

import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.training.Sample;
import dev.touchline.formation.training.Trainer;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.Workspace;
import java.util.List;

/** Changes a workspace's template library. A study made afterwards uses it. */
public final class FormationLearning {
  private final Workspace workspace;

  public FormationLearning(Workspace workspace) {
    this.workspace = workspace;
  }

  /** The matches' windows, ready for {@link Trainer} or for validation. */
  public static List<Sample> samples(Study study) {
    return study.byCompetition().stream()
        .flatMap(part -> part.formations().observations(part.matches()).stream())
        .map(Sample::of)
        .toList();
  }

  /** Learns and uses as many templates as the matches can bear, up to the paper's twenty. */
  public TemplateLibrary train(Study study) {
    List<Sample> samples = samples(study);
    TemplateLibrary library = Trainer.train(samples, Trainer.suitableTemplates(samples));
    use(library, study.matches());
    return library;
  }

  /** Nothing says when this library was learnt, so a study of an earlier day does without it. */
  public void use(TemplateLibrary library) {
    use(library, List.of());
  }

  /**
   * A study of an earlier day uses it only if those of the matches with tracking precede that day.
   */
  public void use(TemplateLibrary library, List<MatchSheet> learntFrom) {
    SavedLibrary.save(workspace, library, MatchSheet.withTracking(learntFrom));
  }
}
