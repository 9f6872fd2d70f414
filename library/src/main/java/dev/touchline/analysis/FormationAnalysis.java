package dev.touchline.analysis;

import dev.touchline.formation.habit.Outing;
import dev.touchline.formation.habit.Standings;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.PhaseShape;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.Spell;
import dev.touchline.formation.template.Classifier;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.template.Reading;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.template.Transition;
import dev.touchline.formation.window.MatchObservations;
import dev.touchline.formation.window.Observation;
import dev.touchline.formation.window.WindowSettings;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.Kept;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Formations from tracking. Matches without tracking are passed over. Results are kept in the
 * workspace and then held in memory, and the template library is the one in use at construction.
 */
public final class FormationAnalysis {
  private final Baseline baseline;
  private final WindowSettings settings;
  private final TemplateLibrary library;
  private final Remembered<MatchObservations> observations;
  private final Remembered<Readings> readings;
  private final Remembered<MatchFormations> summaries;

  record Readings(List<Reading> readings) {}

  FormationAnalysis(Baseline baseline) {
    this(baseline, WindowSettings.DEFAULT);
  }

  FormationAnalysis(Baseline baseline, WindowSettings settings) {
    this.baseline = baseline;
    this.settings = settings;
    library = SavedLibrary.library(baseline.load(SavedLibrary.TABLE));
    observations = new Remembered<>(this::measure);
    readings = new Remembered<>(this::classify);
    summaries = new Remembered<>(this::summarise);
  }

  /** The same, with the play just after corners and free kicks left out of its windows. */
  public FormationAnalysis withoutSetPieces() {
    return new FormationAnalysis(baseline, settings.withoutSetPieces());
  }

  public TemplateLibrary library() {
    return library;
  }

  /** The shape in each two-minute window. */
  public List<Observation> observations(List<MatchSheet> matches) {
    return observations.of(MatchSheet.withTracking(matches)).stream()
        .flatMap(match -> match.observations().stream())
        .toList();
  }

  /** Each window with its own label, as in the paper. Draw conclusions from spells instead. */
  public List<ReadWindow> timeline(List<MatchSheet> matches) {
    List<Observation> windows = observations(matches);
    List<Reading> labels =
        readings.of(MatchSheet.withTracking(matches)).stream()
            .flatMap(match -> match.readings.stream())
            .toList();
    return IntStream.range(0, windows.size())
        .mapToObj(index -> new ReadWindow(windows.get(index), labels.get(index)))
        .toList();
  }

  /** For one team's, pass its windows to {@link Transition#among}. */
  public List<Transition> transitions(List<MatchSheet> matches) {
    return Transition.among(timeline(matches));
  }

  /** One for each match that has tracking, in order. */
  public List<MatchFormations> summaries(List<MatchSheet> matches) {
    return summaries.of(MatchSheet.withTracking(matches));
  }

  /** Empty for a match without tracking. */
  public MatchFormations summary(MatchSheet match) {
    return summaries(List.of(match)).stream()
        .findFirst()
        .orElseGet(() -> new MatchFormations(List.of(), List.of()));
  }

  public List<Setup> setups(List<MatchSheet> matches) {
    return summaries(matches).stream().flatMap(match -> match.setups().stream()).toList();
  }

  public List<Spell> spells(List<MatchSheet> matches) {
    return summaries(matches).stream().flatMap(match -> match.spells().stream()).toList();
  }

  public List<Change> changes(List<MatchSheet> matches) {
    return summaries(matches).stream().flatMap(match -> match.changes().stream()).toList();
  }

  /** For every team in the matches. Opponents' strength is judged on the whole baseline. */
  public List<TeamHabits> habits(List<MatchSheet> matches) {
    Standings standings = new Standings(baseline.matches());
    return Sides.byTeam(
        MatchSheet.withTracking(matches),
        summaries(matches),
        (team, played) -> {
          List<Outing> outings =
              played.stream()
                  .map(one -> new Outing(one.match(), one.side(), one.result()))
                  .toList();
          return TeamHabits.of(team, outings, standings);
        });
  }

  /** The mean over every team and match of the baseline. */
  public Metres norm(Phase phase) {
    return Metres.norm(
        spells(baseline.matches()).stream()
            .filter(spell -> spell.phase() == phase)
            .map(Spell::pooled)
            .toList());
  }

  /** The mean over every team and match of the baseline. */
  public Metres norm(GamePhase gamePhase) {
    return Metres.norm(
        setups(baseline.matches()).stream()
            .flatMap(setup -> setup.phases().stream())
            .filter(shape -> shape.gamePhase() == gamePhase)
            .map(PhaseShape::pooled)
            .toList());
  }

  private List<MatchObservations> measure(List<MatchSheet> matches) {
    return baseline.kept(
        new Kept<>("formation_windows", 1, MatchObservations.class).given(settings),
        matches,
        match -> MatchObservations.measure(match, baseline.tracking(match), settings));
  }

  private List<Readings> classify(List<MatchSheet> matches) {
    Classifier classifier = new Classifier(library);
    return baseline.kept(
        new Kept<>("formation_labels", 1, Readings.class)
            .given(settings, SavedLibrary.rows(library)),
        matches,
        match ->
            new Readings(
                observations(List.of(match)).stream()
                    .map(window -> classifier.classify(window.shape()))
                    .toList()));
  }

  private List<MatchFormations> summarise(List<MatchSheet> matches) {
    return baseline.kept(
        new Kept<>("formation_spells", 1, MatchFormations.class),
        matches,
        match -> MatchFormations.of(match, baseline.tracking(match)));
  }
}
