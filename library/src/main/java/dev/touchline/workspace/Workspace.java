package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.history.Corrections;
import dev.touchline.join.FeedChoices;
import dev.touchline.join.IdMapping;
import dev.touchline.join.JoinedMatch;
import dev.touchline.join.Link;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.RefusedException;
import dev.touchline.match.VendorId;
import dev.touchline.store.ActionTable;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.Folder;
import dev.touchline.store.FrameFiles;
import dev.touchline.store.LocalFolder;
import dev.touchline.store.Manifest;
import dev.touchline.store.Parquet;
import dev.touchline.store.RowKey;
import dev.touchline.store.Snapshot;
import dev.touchline.tracking.Tracking;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A workspace as it stood when it was opened: an import that runs meanwhile changes nothing here.
 * It may be used from several threads, and holds nothing that needs closing.
 */
public final class Workspace {
  private final Folder folder;
  private final Progress progress;
  private volatile boolean holdsPlay;
  private volatile Snapshot snapshot;
  private @Nullable Catalogue catalogue;
  private @Nullable CorrectedSheets corrected;
  private @Nullable RecentPlay play;

  public Workspace(Folder folder, Progress progress) {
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

  /** Does some work while another core starts the database, which the first query waits for. */
  public static <T> T whileStarting(Supplier<T> work) {
    return Parquet.whileStarting(work);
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

  /** Whether the feeds come from more than one vendor. It reads no table. */
  public boolean hasSeveralVendors() {
    return snapshot.manifest().feeds().values().stream()
            .flatMap(List::stream)
            .map(RowKey::vendor)
            .distinct()
            .count()
        > 1;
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
    joinAfresh();
  }

  /** Each of a match's stored feeds, and whether it is used. */
  public List<JoinedMatch.FeedUse> feedsOf(MatchSheet match) {
    return catalogue().joined(match).feeds();
  }

  /** The stored feeds that are not used, because another of the same match and kind is. */
  public List<MatchSheet> unusedFeeds() {
    return matches().stream()
        .flatMap(match -> feedsOf(match).stream())
        .filter(feed -> !feed.used())
        .map(JoinedMatch.FeedUse::sheet)
        .toList();
  }

  /**
   * Lastingly takes every match that several vendors cover from one of them, in place of any
   * earlier choice. Null goes back to the fullest feed of each.
   */
  public synchronized void useVendor(@Nullable String vendor) {
    requireVendor(vendor, matches());
    saveChoices(vendor == null ? List.of() : List.of(new FeedChoices.Entry(vendor, "")));
  }

  /** As {@link #useVendor(String)}, for some matches. Null leaves them to the general choice. */
  public synchronized void useVendor(@Nullable String vendor, List<MatchSheet> matches) {
    requireVendor(vendor, matches);
    FeedChoices choices = new FeedChoices(load(Catalogue.CHOICES));
    for (MatchSheet match : matches) {
      choices = choices.with(idsOf(match), vendor);
    }
    saveChoices(choices.entries());
  }

  private void requireVendor(@Nullable String vendor, List<MatchSheet> matches) {
    List<String> vendors =
        matches.stream()
            .flatMap(match -> idsOf(match).stream())
            .map(MatchId::vendor)
            .distinct()
            .sorted()
            .toList();
    if (vendor != null && !vendors.contains(vendor)) {
      throw new RefusedException(
          "These matches have no feed from %s, only from: %s."
              .formatted(vendor, String.join(", ", vendors)));
    }
  }

  private void saveChoices(List<FeedChoices.Entry> entries) {
    save(Catalogue.CHOICES, entries);
    joinAfresh();
  }

  /** Reads a match's frames from disk, about 15 MB at 25 Hz. */
  public Tracking tracking(MatchSheet match) {
    return play().tracking(match);
  }

  /** Reads the matches' actions, on all cores. A match without events has an empty list. */
  public Map<MatchId, List<Action>> actions(List<MatchSheet> matches) {
    return holdsPlay ? play().heldActions(matches) : play().readActions(matches);
  }

  /**
   * From now on, keeps actions and frames in memory while there is room. That suits pages, which
   * come back to the same matches many times, and would only slow a single pass.
   */
  public synchronized void holdPlay() {
    holdsPlay = true;
    play = null;
  }

  public List<Action> actions(MatchSheet match) {
    return requireNonNull(actions(List.of(match)).get(match.id()));
  }

  /** What was read, inferred and dropped, for every match. */
  public Map<MatchId, List<Note>> notes() {
    return notes(matches());
  }

  public Map<MatchId, List<Note>> notes(List<MatchSheet> matches) {
    return catalogue().notes(matches);
  }

  /**
   * A result for each match, in their order: read if it was kept, else computed in parallel and
   * kept. It is computed again when the match, or the kind's version or inputs, have changed.
   */
  public <R extends Record> List<R> kept(
      Kept<R> kind, List<MatchSheet> matches, Function<MatchSheet, R> compute) {
    return new KeptResults<>(snapshot, kind)
        .answers(matches, this::keyOf, open -> Parallel.map(open, compute, kind.job(), progress));
  }

  /**
   * As {@link #kept}, for a result that needs the actions: they are read several matches a pass.
   */
  public <R extends Record> List<R> keptFromActions(
      Kept<R> kind, List<MatchSheet> matches, BiFunction<MatchSheet, List<Action>, R> compute) {
    Function<List<MatchSheet>, List<R>> computeShare =
        share -> {
          Map<MatchId, List<Action>> actions = actions(share);
          return share.stream()
              .map(match -> compute.apply(match, requireNonNull(actions.get(match.id()))))
              .toList();
        };
    return new KeptResults<>(snapshot, kind)
        .answers(
            matches,
            this::keyOf,
            open -> RecentPlay.inPasses(open, computeShare, kind.job(), progress));
  }

  /** Those of the matches for which {@link #kept} would have to compute a result. */
  public List<MatchSheet> lacking(Kept<?> kind, List<MatchSheet> matches) {
    Set<RowKey> kept = new KeptResults<>(snapshot, kind).keys();
    return matches.stream().filter(match -> !kept.contains(keyOf(match))).toList();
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
        .filter(file -> manifest.feedsIn(file).isEmpty() && !file.isCache())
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

  private synchronized void joinAfresh() {
    catalogue = null;
    corrected = null;
    play = null;
  }

  private synchronized RecentPlay play() {
    if (play == null) {
      play = new RecentPlay(catalogue(), holdsPlay);
    }
    return play;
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
