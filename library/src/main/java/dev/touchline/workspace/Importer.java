package dev.touchline.workspace;

import dev.touchline.feed.Match;
import dev.touchline.match.Note;
import dev.touchline.match.RefusedException;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.Survey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One import: reads deliveries in parallel and commits their feeds in batches. */
public final class Importer {
  private final Folder folder;
  private final Map<RowKey, String> storedFingerprints = new HashMap<>();
  private final Sources sources;

  // Guarded by this.
  private final Map<RowKey, Claim> claims = new HashMap<>();
  private final List<RefusedException> refusals = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private Batch batch = new Batch();

  private final Object commitOrder = new Object();

  /** A delivery to read. Of two that disagree about a match, the lower rank wins. */
  private record Job(Delivery delivery, String stamp, int rank) {
    Path file() {
      return delivery.files().get(0);
    }
  }

  private record Claim(Job job, String fingerprint) {}

  private Importer(Folder folder) {
    this.folder = folder;
    Snapshot snapshot = Snapshot.newest(folder);
    SheetTables.MATCHES
        .readAll(snapshot)
        .forEach((key, rows) -> storedFingerprints.put(key, rows.get(0).fingerprint()));
    sources = new Sources(snapshot);
  }

  /** Imports what a survey found, creating the workspace if there is anything to put in it. */
  public static ImportSummary run(Path workspace, Survey survey, Progress progress) {
    if (survey.deliveries().isEmpty()) {
      return new ImportSummary(0, 0, 0, List.of(), survey.refusals(), survey.unrelated());
    }
    Importer importer = new Importer(Folder.openOrCreate(workspace));
    Parallel.map(importer.unread(survey.deliveries()), importer::read, "Importing", progress);
    importer.commit(true);
    return importer.summary(survey);
  }

  /** Stores matches that are already in memory, replacing any with the same ids. */
  public static void store(Path workspace, List<Match> matches) {
    Folder folder = Folder.openOrCreate(workspace);
    Batch batch = new Batch();
    for (Match match : matches) {
      for (Match feed : NewFeed.split(match)) {
        batch.add(NewFeed.writeFrames(folder, feed, Fingerprint.of(feed)));
      }
    }
    batch.commitTo(folder);
  }

  private synchronized List<Job> unread(List<Delivery> deliveries) {
    List<Job> jobs = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      String stamp = Sources.stampOf(delivery);
      Optional<List<RowKey>> stored = sources.storedFeeds(stamp);
      if (stored.isEmpty()) {
        jobs.add(new Job(delivery, stamp, jobs.size()));
      }
      for (RowKey key : stored.orElse(List.of())) {
        claims.put(
            key, new Claim(new Job(delivery, stamp, -1), storedFingerprints.getOrDefault(key, "")));
      }
    }
    return jobs;
  }

  private Job read(Job job) {
    List<RowKey> taken = new ArrayList<>();
    List<RefusedException> refused = new ArrayList<>();
    try {
      job.delivery.read(
          match -> NewFeed.split(match).forEach(feed -> taken.add(take(job, feed))), refused::add);
    } catch (RefusedException e) {
      refused.add(e);
    }
    finish(job, taken, refused);
    return job;
  }

  private RowKey take(Job job, Match match) {
    RowKey key = Feed.keyOf(match.sheet());
    Claim claim = new Claim(job, Fingerprint.of(match));
    if (stake(key, claim)) {
      enqueue(NewFeed.writeFrames(folder, match, claim.fingerprint), claim);
      commit(false);
    }
    return key;
  }

  /** Records the claim unless an earlier delivery has a better one; true if there is work to do. */
  private synchronized boolean stake(RowKey key, Claim claim) {
    Claim rival = claims.putIfAbsent(key, claim);
    if (rival == null) {
      return !claim.fingerprint.equals(storedFingerprints.get(key));
    }
    if (rival.fingerprint.equals(claim.fingerprint)) {
      return false;
    }
    boolean wins = claim.job.rank < rival.job.rank;
    refusals.add(
        new RefusedException(
            "%s: match %s is also in %s, which differs and was kept. To use this file, import it on its own."
                .formatted(
                    (wins ? rival : claim).job.file(),
                    key.matchId(),
                    (wins ? claim : rival).job.file())));
    if (wins) {
      claims.put(key, claim);
    }
    return wins;
  }

  private synchronized void enqueue(NewFeed feed, Claim claim) {
    if (claim.equals(claims.get(feed.key()))) {
      batch.add(feed);
      for (Note note : feed.notes()) {
        if (note.kind() == Note.Kind.WARNING) {
          warnings.add("Match " + feed.key().matchId() + ": " + note.detail());
        }
      }
    }
  }

  private synchronized void finish(Job job, List<RowKey> taken, List<RefusedException> refused) {
    refusals.addAll(refused);
    if (refused.isEmpty()) {
      var source =
          new Sources.SourceRow(job.file().toAbsolutePath().toString(), job.stamp, taken.size());
      for (RowKey key : taken) {
        Claim claim = claims.get(key);
        if (claim != null && claim.job.equals(job)) {
          batch.addSource(key, source);
        }
      }
    }
  }

  /** Other workers read on while one commits; batches reach the disk in the order they filled. */
  private void commit(boolean evenIfNotFull) {
    if (evenIfNotFull || batchIsFull()) {
      synchronized (commitOrder) {
        takeBatch().commitTo(folder);
      }
    }
  }

  private synchronized boolean batchIsFull() {
    return batch.isFull();
  }

  private synchronized Batch takeBatch() {
    Batch taken = batch;
    batch = new Batch();
    return taken;
  }

  private synchronized ImportSummary summary(Survey survey) {
    int added = 0;
    int unchanged = 0;
    for (Map.Entry<RowKey, Claim> claim : claims.entrySet()) {
      String before = storedFingerprints.get(claim.getKey());
      added += before == null ? 1 : 0;
      unchanged += claim.getValue().fingerprint.equals(before) ? 1 : 0;
    }
    refusals.addAll(survey.refusals());
    refusals.sort(Comparator.comparing(RefusedException::toString));
    warnings.sort(Comparator.naturalOrder());
    return new ImportSummary(
        added,
        claims.size() - added - unchanged,
        unchanged,
        warnings,
        refusals,
        survey.unrelated());
  }
}
