package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.history.Corrections;
import dev.touchline.join.IdMapping;
import dev.touchline.join.Link;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.VendorId;
import dev.touchline.tracking.Tracking;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A workspace as it stood when it was opened: an import that runs meanwhile changes nothing here.
 * It may be used from several threads, and holds nothing that needs closing.
 */
public final class Workspace {
  private final Folder folder;
  private final Progress progress;
  private final RecentTracking recentTracking = new RecentTracking();
  private volatile Snapshot snapshot;
  private @Nullable Catalogue catalogue;
  private @Nullable CorrectedSheets corrected;

  Workspace(Folder folder, Progress progress) {
    this.folder = folder;
    this.progress = progress;
    this.snapshot = Snapshot.newest(folder);
  }

  public static boolean existsAt(Path folder) {
    return LocalFolder.isWorkspace(folder);
  }

  public static Workspace open(Path folder, Progress progress) {
    return new Workspace(LocalFolder.open(folder), progress);
  }

  public static Workspace openOrCreate(Path folder, Progress progress) {
    return new Workspace(LocalFolder.openOrCreate(folder), progress);
  }

  public Path folder() {
    return folder.root();
  }

  public Progress progress() {
    return progress;
  }

  /** False once others have changed the matches or a saved table; open it again to see that. */
  public boolean isCurrent() {
    return folder.manifest().revision() == snapshot.manifest().revision();
  }

  /** Every match, earliest first, with the user's corrections. */
  public List<MatchSheet> matches() {
    return corrected().matches();
  }

  /** Every id that the match's feeds know it by. */
  public List<MatchId> idsOf(MatchSheet match) {
    return catalogue().joined(match).ids();
  }

  /** Every id that the feeds know a team or player by, the one in use first. */
  public List<VendorId> idsOf(VendorId teamOrPlayer) {
    return catalogue().idsOf(teamOrPlayer);
  }

  /** Whether there are both frames and actions here. It reads no table. */
  public boolean hasFeedsToJoin() {
    return !snapshot.manifest().files(FrameFiles.TRACKS).isEmpty()
        && !snapshot.manifest().files(ActionTable.NAME).isEmpty();
  }

  /** How a match's tracking and events were joined; empty unless it has both. */
  public Optional<Link> link(MatchSheet match) {
    return catalogue().joined(match).link();
  }

  /** The part of {@link #notes} that is about joining the match's feeds. */
  public List<Note> joinNotes(MatchSheet match) {
    return catalogue().joined(match).notes();
  }

  /** Each stored feed's sheet as its vendor gave it, before any joining. */
  public List<MatchSheet> feeds() {
    return catalogue().feedSheets();
  }

  /**
   * Replaces the user's word on which ids of tracking and events are the same. Feeds are then
   * joined afresh.
   */
  public synchronized void saveMapping(List<IdMapping.Entry> entries) {
    save(Catalogue.MAPPING, entries);
    catalogue = null;
    corrected = null;
  }

  /** Reads a match's frames from disk, about 15 MB at 25 Hz. */
  public Tracking tracking(MatchSheet match) {
    return recentTracking.get(match.id(), () -> catalogue().tracking(match));
  }

  /** Reads the matches' actions in one pass. A match without events has an empty list. */
  public Map<MatchId, List<Action>> actions(List<MatchSheet> matches) {
    return catalogue().actions(matches);
  }

  public List<Action> actions(MatchSheet match) {
    return requireNonNull(actions(List.of(match)).get(match.id()));
  }

  /** What was read, inferred and dropped, for every match. */
  public Map<MatchId, List<Note>> notes() {
    return catalogue().notes();
  }

  /**
   * A result for each match, in their order: read if it was kept, else computed in parallel and
   * kept. It is computed again when the match, the recipe or the build of Touchline has changed.
   *
   * @param name the kind of result, in snake case
   * @param type a record made of records, lists, enums, strings and primitives
   * @param recipe whatever else the result depends on, such as settings and the library in use
   */
  public <R extends Record> List<R> kept(
      String name,
      Class<R> type,
      String recipe,
      List<MatchSheet> matches,
      Function<MatchSheet, R> compute) {
    return keptInGroups(name, type, recipe, matches, group -> compute);
  }

  /** As {@link #kept}, for a result that needs the actions: they are read many matches a pass. */
  public <R extends Record> List<R> keptFromActions(
      String name,
      Class<R> type,
      String recipe,
      List<MatchSheet> matches,
      BiFunction<MatchSheet, List<Action>, R> compute) {
    return keptInGroups(
        name,
        type,
        recipe,
        matches,
        group -> {
          Map<MatchId, List<Action>> actions = actions(group);
          return match -> compute.apply(match, requireNonNull(actions.get(match.id())));
        });
  }

  /** As {@link #kept(String, Class, String, List, Function)}, for a declared result. */
  public <R extends Record> List<R> kept(
      Kept<R> kind, List<MatchSheet> matches, Function<MatchSheet, R> compute) {
    return kept(kind.name(), kind.type(), kind.toString(), matches, compute);
  }

  public <R extends Record> List<R> keptFromActions(
      Kept<R> kind, List<MatchSheet> matches, BiFunction<MatchSheet, List<Action>, R> compute) {
    return keptFromActions(kind.name(), kind.type(), kind.toString(), matches, compute);
  }

  public List<MatchSheet> lacking(Kept<?> kind, List<MatchSheet> matches) {
    return lacking(kind.name(), kind.type(), kind.toString(), matches);
  }

  /** Those of the matches for which {@link #kept} would have to compute a result. */
  public <R extends Record> List<MatchSheet> lacking(
      String name, Class<R> type, String recipe, List<MatchSheet> matches) {
    Map<RowKey, R> kept =
        new KeptResults<>(snapshot, name, type, recipe)
            .find(matches.stream().map(this::keyOf).toList());
    return matches.stream().filter(match -> !kept.containsKey(keyOf(match))).toList();
  }

  private <R extends Record> List<R> keptInGroups(
      String name,
      Class<R> type,
      String recipe,
      List<MatchSheet> matches,
      Function<List<MatchSheet>, Function<MatchSheet, R>> prepare) {
    String job = "Computing " + name.replace('_', ' ');
    return new KeptResults<>(snapshot, name, type, recipe)
        .answers(
            matches,
            this::keyOf,
            group -> Parallel.map(group, prepare.apply(group), job, progress));
  }

  /** Changes with a match's feeds, and with nothing else. */
  public String fingerprint(MatchSheet match) {
    return match.id().qualified() + "@" + catalogue().fingerprint(match);
  }

  /** Changes with the build, and with whatever users save: corrections, models and templates. */
  public String settingsFingerprint() {
    Manifest manifest = snapshot.manifest();
    Fingerprint print = new Fingerprint().add(Build.CURRENT.toString());
    manifest.files().stream()
        .filter(
            file ->
                manifest.feedsIn(file).isEmpty() && !file.table().startsWith(KeptResults.PREFIX))
        .map(file -> file.table() + file.checksum())
        .sorted()
        .forEach(print::add);
    return print.toString();
  }

  private RowKey keyOf(MatchSheet match) {
    return RowKey.of(
        match.id(),
        new Fingerprint()
            .add(catalogue().fingerprint(match))
            .add(corrected().signature(match))
            .toString());
  }

  /** What the user has said about positions, absences and teams. */
  public Corrections corrections() {
    return corrected().corrections();
  }

  /** The rows last saved; none if the table never was. */
  public <R extends Record> List<R> load(SavedTable<R> table) {
    return table.read(snapshot);
  }

  /** Replaces the table's rows, for this and every later reader. */
  public synchronized <R extends Record> void save(SavedTable<R> table, List<R> rows) {
    Manifest saved = table.replace(folder, rows);
    snapshot = snapshot.with(snapshot.manifest().withTable(table.name(), saved).revised());
  }

  Snapshot snapshot() {
    return snapshot;
  }

  private synchronized CorrectedSheets corrected() {
    if (corrected == null) {
      corrected = new CorrectedSheets(catalogue(), load(Correction.TABLE));
    }
    return corrected;
  }

  private synchronized Catalogue catalogue() {
    if (catalogue == null) {
      catalogue = new Catalogue(snapshot, progress);
    }
    return catalogue;
  }
}
