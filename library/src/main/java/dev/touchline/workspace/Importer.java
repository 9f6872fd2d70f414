package dev.touchline.workspace;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.RefusedException;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.Survey;
import dev.touchline.vendor.source.Storage;
import dev.touchline.workspace.Claims.Claim;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;

/** One import: reads deliveries in parallel and commits their feeds in batches. */
public final class Importer {
  private final Folder folder;
  private final Storage storage;
  private final Claims claims;

  private Batch batch = new Batch();
  private CompletableFuture<?> lastCommit = CompletableFuture.completedFuture(null);

  Importer(Snapshot snapshot, Storage storage) {
    this.folder = snapshot.folder();
    this.storage = storage;
    this.claims = new Claims(snapshot);
  }

  /** Imports what a survey found, creating the workspace if there is anything to put in it. */
  public static ImportSummary run(Path workspace, Survey survey, Progress progress) {
    if (survey.deliveries().isEmpty()) {
      return new ImportSummary(0, 0, 0, List.of(), survey.refusals(), survey.unrelated());
    }
    Snapshot snapshot = StoredFeeds.forImport(LocalFolder.openOrCreate(workspace));
    Importer importer = new Importer(snapshot, Storage.DISK);
    List<Delivery> unread =
        new Sources(snapshot).unread(survey.deliveries(), Storage.DISK, importer.claims);
    Parallel.map(
        IntStream.range(0, unread.size()).boxed().toList(),
        rank -> importer.read(unread.get(rank), rank),
        "Importing",
        progress);
    return importer.finish().summary(survey);
  }

  /** Stores matches that are already in memory, replacing any with the same ids. */
  public static void store(Path workspace, List<Match> matches) {
    Folder folder = LocalFolder.openOrCreate(workspace);
    Batch batch = new Batch();
    for (Match match : matches) {
      for (Match feed : NewFeed.split(match)) {
        batch.add(NewFeed.writeFrames(folder, feed, Fingerprint.of(feed)));
      }
    }
    batch.commitTo(folder);
  }

  /** Takes feeds out of a workspace, each named by its sheet as the vendor gave it. */
  public static void remove(Path workspace, List<MatchSheet> feeds) {
    List<RowKey> keys = feeds.stream().map(Feed::keyOf).toList();
    LocalFolder.open(workspace).commit(FeedChange.removing(keys));
  }

  /**
   * Reads one delivery, and says whether all of it could be used. Of two that disagree, the lower
   * rank wins.
   */
  boolean read(Delivery delivery, int rank) {
    String file = delivery.name();
    String stamp = Sources.stampOf(delivery, storage);
    List<Claim> taken = new ArrayList<>();
    List<RefusedException> refused = new ArrayList<>();
    try {
      delivery.read(
          match -> NewFeed.split(match).forEach(feed -> taken.add(take(feed, file, rank))),
          refused::add);
    } catch (RefusedException e) {
      refused.add(e);
    }
    refused.forEach(claims::refuse);
    if (refused.isEmpty()) {
      remember(taken, new Sources.SourceRow(file, stamp, taken.size()));
    }
    return refused.isEmpty();
  }

  synchronized Claims finish() {
    startCommit();
    awaitCommit();

    return claims;
  }

  private Claim take(Match feed, String file, int rank) {
    claims.requireSameMatchAsStored(feed.sheet());
    List<String> warnings =
        feed.notes().stream()
            .filter(note -> note.kind() == Note.Kind.WARNING)
            .map(note -> "Match " + feed.sheet().id() + ": " + note.detail())
            .toList();
    Claim claim = new Claim(Feed.keyOf(feed.sheet()), Fingerprint.of(feed), file, rank, warnings);
    if (claims.stake(claim)) {
      enqueue(NewFeed.writeFrames(folder, feed, claim.fingerprint()), claim);
    }
    return claim;
  }

  private synchronized void enqueue(NewFeed feed, Claim claim) {
    if (claims.holds(claim)) {
      batch.add(feed);
    }
    if (batch.isFull()) {
      startCommit();
    }
  }

  private synchronized void remember(List<Claim> taken, Sources.SourceRow source) {
    taken.stream().filter(claims::holds).forEach(claim -> batch.addSource(claim.key(), source));
  }

  /**
   * Reading goes on during a commit. One runs at a time, which keeps their order and bounds memory.
   */
  private void startCommit() {
    awaitCommit();
    Batch full = batch;
    batch = new Batch();
    lastCommit =
        CompletableFuture.runAsync(() -> full.commitTo(folder), task -> new Thread(task).start());
  }

  private void awaitCommit() {
    try {
      lastCommit.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
