package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.touchline.event.Action;
import dev.touchline.formation.habit.CoachHabits;
import dev.touchline.formation.habit.HabitCounts;
import dev.touchline.formation.habit.Outing;
import dev.touchline.formation.habit.Standings;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.formation.position.PositionAccount;
import dev.touchline.formation.position.RoleNetwork;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.PhaseShape;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.formation.spell.Spell;
import dev.touchline.formation.template.Classifier;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.template.Reading;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.template.Transition;
import dev.touchline.formation.window.MatchObservations;
import dev.touchline.formation.window.Observation;
import dev.touchline.formation.window.WindowSettings;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.workspace.Kept;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Formations and positions, from the best source that each match has. Windows and templates are
 * tracking's alone. Results are kept in the workspace and then held in memory.
 */
public final class FormationAnalysis {

  private final Baseline baseline;
  private final WindowSettings settings;
  private final TemplateLibrary library;
  private final Remembered<MatchObservations> observations;
  private final Remembered<Readings> readings;
  private final KeptSpells spells;
  private final Remembered<MatchPositions> positions;
  private final Once<HabitCounts> everybody;

  record Readings(List<Reading> readings) {}

  interface FromPositions<R> {
    R of(MatchSheet match, List<Action> actions, MatchPositions positions);
  }

  FormationAnalysis(Baseline baseline) {
    this(baseline, WindowSettings.DEFAULT);
  }

  FormationAnalysis(Baseline baseline, WindowSettings settings) {
    this.baseline = baseline;
    this.settings = settings;
    library = baseline.templates();
    observations = new Remembered<>(this::measure);
    readings = new Remembered<>(this::classify);
    spells = new KeptSpells(baseline, library);
    positions = new Remembered<>(this::place);

    everybody =
        new Once<>(
            () -> new HabitCounts(outings(baseline.matches()), new Standings(baseline.matches())));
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

  /** The number of the library's likeliest template for a spell from tracking. */
  public OptionalInt templateOf(Spell spell) {
    return spell.source() != ShapeSource.TRACKING
        ? OptionalInt.empty()
        : IntStream.of(new Classifier(library).classify(spell.pooled().shape()).template())
            .filter(number -> number > 0)
            .findFirst();
  }

  /** For one team's, pass its windows to {@link Transition#among}. */
  public List<Transition> transitions(List<MatchSheet> matches) {
    return Transition.among(timeline(matches));
  }

  /** One for each match, in order, from its best source: tracking, declarations, then actions. */
  public List<MatchFormations> summaries(List<MatchSheet> matches) {
    return spells.of(matches);
  }

  /** One for each match, in order; empty for a match that lacks the source. */
  public List<MatchFormations> summaries(List<MatchSheet> matches, ShapeSource source) {
    return spells.of(matches, source);
  }

  /** A kept result that is made from each match's actions and positions. */
  <R extends Record> List<R> keptFromPositions(
      Kept<R> kind, List<MatchSheet> matches, FromPositions<R> compute) {
    spells.prepareFor(kind, matches);
    return baseline.keptFromActions(
        kind,
        matches,
        (match, actions) -> compute.of(match, actions, spells.positions(match, actions)));
  }

  public MatchFormations summary(MatchSheet match) {
    return summaries(List.of(match)).get(0);
  }

  /** Who played where: one for each match, in order, from the source of its shapes. */
  public List<MatchPositions> positions(List<MatchSheet> matches) {
    return positions.of(matches);
  }

  /** Each player's minutes by position in some matches, with the user's corrections. */
  public PositionAccount account(List<MatchSheet> matches) {
    return new PositionAccount(positions(matches), baseline.corrections());
  }

  /** A team's passing by role, in its usual formation over those of the matches with events. */
  public Optional<RoleNetwork> network(TeamId team, List<MatchSheet> matches) {
    List<MatchSheet> own =
        MatchSheet.withEvents(matches).stream().filter(match -> match.involves(team)).toList();
    List<MatchPositions> sides = positions(team, own);
    Map<MatchId, List<Action>> actions = baseline.actions(own);
    List<RoleNetwork.Played> played =
        IntStream.range(0, own.size())
            .mapToObj(
                index ->
                    new RoleNetwork.Played(
                        sides.get(index), requireNonNull(actions.get(own.get(index).id()))))
            .toList();
    return RoleNetwork.usual(played);
  }

  /** A team's own side of those of some matches that it played. */
  public List<MatchPositions> positions(TeamId team, List<MatchSheet> matches) {
    List<MatchSheet> own = matches.stream().filter(match -> match.involves(team)).toList();
    List<MatchPositions> both = positions(own);
    return IntStream.range(0, own.size())
        .mapToObj(index -> both.get(index).of(own.get(index).sideOf(team).orElseThrow()))
        .toList();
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

  /** For every team in the matches, against what the baseline's other teams do. */
  public List<TeamHabits> habits(List<MatchSheet> matches) {
    Map<TeamId, List<Outing>> teams =
        outings(matches).stream()
            .collect(groupingBy(outing -> outing.team().id(), TreeMap::new, toList()));
    return teams.entrySet().stream()
        .map(team -> TeamHabits.of(team.getKey(), team.getValue(), everybody.get()))
        .toList();
  }

  /** For every coach whom the matches name, at whichever clubs. */
  public List<CoachHabits> coaches(List<MatchSheet> matches) {
    return CoachHabits.among(outings(matches), everybody.get());
  }

  /** Both sides of each match that has a shape. */
  List<Outing> outings(List<MatchSheet> matches) {
    List<MatchFormations> shapes = summaries(matches);
    List<Outing> outings = new ArrayList<>();
    for (int index = 0; index < matches.size(); index++) {
      for (Side side : Side.values()) {
        outings.add(new Outing(matches.get(index), side, shapes.get(index)));
      }
    }
    outings.removeIf(outing -> outing.setups().isEmpty());
    return outings;
  }

  /** The mean over every team and match of the baseline. */
  public Metres norm(Phase phase) {
    return Metres.norm(
        spells(
                phase == Phase.BOTH
                    ? baseline.matches()
                    : MatchSheet.withTracking(baseline.matches()))
            .stream()
            .filter(spell -> spell.phase() == phase)
            .map(Spell::pooled)
            .toList());
  }

  /** The mean over every team and match of the baseline. */
  public Metres norm(GamePhase gamePhase) {
    return Metres.norm(
        setups(MatchSheet.withTracking(baseline.matches())).stream()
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

  /** The key of a result that is made from spells. */
  <R extends Record> Kept<R> fromSpells(String name, int version, Class<R> type) {
    return spells.fromSpells(name, version, type);
  }

  private List<MatchPositions> place(List<MatchSheet> matches) {
    return keptFromPositions(
        fromSpells("positions", 1, MatchPositions.class),
        matches,
        (match, actions, placed) -> placed);
  }
}
