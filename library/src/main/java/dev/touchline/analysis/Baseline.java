package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.history.Corrections;
import dev.touchline.history.Scope;
import dev.touchline.join.JoinedMatch;
import dev.touchline.join.Link;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.models.ModelFormat;
import dev.touchline.models.Models;
import dev.touchline.numeric.Batches;
import dev.touchline.tracking.Tracking;
import dev.touchline.workspace.Kept;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.SavedTable;
import dev.touchline.workspace.Workspace;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The matches that a study may learn from and compare with, and the way to their play. It is all
 * that an analysis sees of a workspace, so none can mix leagues or look ahead.
 */
public final class Baseline implements Analyses {
  /** Bounds the actions in memory. */
  static final int MATCHES_AT_A_TIME = 100;

  private final Workspace workspace;
  private final List<MatchSheet> matches;
  private final Supplier<List<MatchSheet>> elsewhere;
  private final Models models;

  /** The day from which nothing is known; null if there is none. */
  private final @Nullable LocalDate before;

  private final Map<Class<?>, Object> analyses = new HashMap<>();
  private final Once<Map<MatchId, List<Note>>> notes;

  Baseline(
      Workspace workspace,
      List<MatchSheet> matches,
      Supplier<List<MatchSheet>> elsewhere,
      Models models,
      @Nullable LocalDate before) {
    this.models = models;
    this.before = before;
    this.workspace = workspace;
    this.matches = List.copyOf(matches);
    this.elsewhere = new Once<>(elsewhere);
    notes = new Once<>(() -> workspace.notes(matches()));
  }

  @Override
  public Baseline baseline() {
    return this;
  }

  /** The known matches of the seasons in scope and of the season before, earliest first. */
  public List<MatchSheet> matches() {
    return matches;
  }

  /**
   * Other competitions' known matches since the latest season here began. They may show that a
   * player has changed clubs, and must inform nothing else.
   */
  public List<MatchSheet> matchesElsewhere() {
    return elsewhere.get();
  }

  public Names names() {
    return shared(Names.class, baseline -> new Names(matches, workspace));
  }

  /** Reads a match's frames from disk, about 15 MB at 25 Hz. */
  public Tracking tracking(MatchSheet match) {
    return workspace.tracking(match);
  }

  /** Reads the matches' actions in one pass. A match without events has an empty list. */
  public Map<MatchId, List<Action>> actions(List<MatchSheet> wanted) {
    return workspace.actions(wanted);
  }

  public List<Action> actions(MatchSheet match) {
    return workspace.actions(match);
  }

  /** Hands over each match's actions in order, reading only so many at a time. */
  void forEachWithActions(List<MatchSheet> wanted, BiConsumer<MatchSheet, List<Action>> work) {
    for (List<MatchSheet> batch : Batches.of(wanted, MATCHES_AT_A_TIME)) {
      Map<MatchId, List<Action>> actions = actions(batch);
      batch.forEach(match -> work.accept(match, requireNonNull(actions.get(match.id()))));
    }
  }

  /** What was read, inferred and dropped. */
  public List<Note> notes(MatchSheet match) {
    return notes.get().getOrDefault(match.id(), List.of());
  }

  /** The doubts that bear on a match's results. */
  public List<String> warnings(MatchSheet match) {
    return notes(match).stream()
        .filter(note -> note.kind() == Note.Kind.WARNING)
        .map(Note::detail)
        .toList();
  }

  /** Every id that the match's feeds know it by. */
  public List<MatchId> idsOf(MatchSheet match) {
    return workspace.idsOf(match);
  }

  /** How a match's tracking and events were joined; empty unless it has both. */
  public Optional<Link> link(MatchSheet match) {
    return workspace.link(match);
  }

  /** A match's stored feeds, and whether each is used. */
  public List<JoinedMatch.FeedUse> feedsOf(MatchSheet match) {
    return workspace.feedsOf(match);
  }

  /** What the user has said of positions, absences and teams. */
  public Corrections corrections() {
    return workspace.corrections();
  }

  /** As it stood before a day, for fitting on earlier matches alone. */
  public Baseline before(LocalDate day) {
    Scope earlier = Scope.ALL.withBefore(day);
    return new Baseline(
        workspace,
        matches.stream().filter(earlier::knows).toList(),
        () -> elsewhere.get().stream().filter(earlier::knows).toList(),
        models.before(day),
        before != null && before.isBefore(day) ? before : day);
  }

  /** The model of a kind that is in use. Give it to any {@link Kept} that depends on it. */
  <M extends Record> M model(ModelKind<M> kind) {
    return models.get(kind.format());
  }

  Models models() {
    return models;
  }

  TemplateLibrary templates() {
    return SavedLibrary.load(workspace, before);
  }

  /** With another model of one kind, as while it is being fitted or scored. */
  <M extends Record> Baseline using(ModelFormat<M> format, M model) {
    return new Baseline(workspace, matches, elsewhere, models.with(format, model), before);
  }

  /** With only some of its matches, and the same models. */
  Baseline narrowedTo(List<MatchSheet> some) {
    return new Baseline(workspace, some, elsewhere, models, before);
  }

  Progress progress() {
    return workspace.progress();
  }

  <R extends Record> List<R> load(SavedTable<R> table) {
    return workspace.load(table);
  }

  /** See {@link Workspace#kept}. */
  <R extends Record> List<R> kept(
      Kept<R> kind, List<MatchSheet> wanted, Function<MatchSheet, R> compute) {
    return workspace.kept(kind, wanted, compute);
  }

  <R extends Record> List<R> keptFromActions(
      Kept<R> kind, List<MatchSheet> wanted, BiFunction<MatchSheet, List<Action>, R> compute) {
    return workspace.keptFromActions(kind, wanted, compute);
  }

  List<MatchSheet> lacking(Kept<?> kind, List<MatchSheet> wanted) {
    return workspace.lacking(kind, wanted);
  }

  /** The one analysis of a kind. Making it must be cheap, and may ask for others. */
  synchronized <A> A shared(Class<A> kind, Function<Baseline, A> make) {
    A analysis = kind.cast(analyses.get(kind));
    if (analysis == null) {
      analysis = make.apply(this);
      analyses.put(kind, analysis);
    }
    return analysis;
  }
}
