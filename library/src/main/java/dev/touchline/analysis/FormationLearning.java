package dev.touchline.analysis;

import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.training.Sample;
import dev.touchline.formation.training.Trainer;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.Workspace;
import java.util.List;

/** Changes a workspace's template library. A {@link FormationAnalysis} made afterwards uses it. */
public final class FormationLearning {
  private final Workspace workspace;

  public FormationLearning(Workspace workspace) {
    this.workspace = workspace;
  }

  /** The matches' windows, ready for {@link Trainer} or for validation. */
  public List<Sample> samples(List<MatchSheet> matches) {
    return new FormationAnalysis(workspace).observations(matches).stream().map(Sample::of).toList();
  }

  /** Learns and uses as many templates as the matches can bear, up to the paper's twenty. */
  public TemplateLibrary train(List<MatchSheet> matches) {
    List<Sample> samples = samples(matches);
    TemplateLibrary library = Trainer.train(samples, Trainer.suitableTemplates(samples));
    use(library);
    return library;
  }

  public void use(TemplateLibrary library) {
    workspace.save(SavedLibrary.TABLE, SavedLibrary.rows(library));
  }
}
