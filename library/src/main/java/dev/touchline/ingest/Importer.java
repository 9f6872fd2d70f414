package dev.touchline.ingest;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.store.Feed;
import dev.touchline.store.FeedChange;
import dev.touchline.store.Folder;
import dev.touchline.store.LocalFolder;
import dev.touchline.store.NewFeed;
import dev.touchline.store.RowKey;
import dev.touchline.store.SheetTables;
import dev.touchline.store.Snapshot;
import dev.touchline.store.SourceTable.SourceRow;
import dev.touchline.store.StoredFeeds;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.Format;
import dev.touchline.vendor.Survey;
import dev.touchline.vendor.source.Storage;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Parallel;
import dev.touchline.workspace.Progress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One import. Deliveries are read in parallel, their feeds are judged in the deliveries' order, and
 * those that are taken are committed in batches.
 */
public final class Importer {
  private static final int FEEDS_REMEMBERED = 8;

  private final Folder folder;
  private final Storage storage;
  private final boolean replace;
  private final Holdings holdings;
  private final SourceFiles sources;
  private final ImportRules rules;
  private final ImportLog log;
  private final Commits commits;
  private final InOrder turns = new InOrder();

  /** The keys stored when the import began. */
  private final Set<RowKey> known;

  /** Event feeds, the latest first. Copies tend to lie side by side, and these spare a commit. */
  private final Deque<Match> lastWritten = new ArrayDeque<>();

  private Batch batch = new Batch();

  /**
   * @param log holds what this import has decided so far, and takes what it goes on to decide
   */
  Importer(Folder folder, Storage storage, boolean replace, ImportLog log) {
    Snapshot snapshot = StoredFeeds.forImport(folder);
    this.folder = folder;
    this.storage = storage;
    this.replace = replace;
    this.log = log;
    commits = new Commits(folder);
    holdings = new Holdings(snapshot, this::readBack);
    known = holdings.keys();
    sources = new SourceFiles(snapshot);
    rules = new ImportRules(holdings, replace);
    log.decisions().forEach(rules::recall);
  }

  /** Imports what a survey found, creating the workspace if there is anything to put in it. */
  public static ImportSummary run(Path workspace, Survey survey, Progress progress) {
    return run(workspace, survey, false, progress);
  }

  /**
   * As {@link #run(Path, Survey, Progress)}.
   *
   * @param replace whether a feed that covers clearly less play may take the stored one's place
   */
  public static ImportSummary run(
      Path workspace, Survey survey, boolean replace, Progress progress) {
    ImportLog log = new ImportLog(false);
    if (!survey.deliveries().isEmpty()) {
      LocalFolder folder = LocalFolder.openOrCreate(workspace);
      ImportLock.holding(
          folder,
          () -> {
            Importer importer = new Importer(folder, Storage.DISK, replace, log);
            importer.read(importer.unread(survey.deliveries()), progress);
          });
    }
    return log.summary(survey);
  }

  /** Stores matches that are already in memory as they are, replacing any with the same ids. */
  public static void store(Path workspace, List<Match> matches) {
    Folder folder = LocalFolder.openOrCreate(workspace);
    Batch batch = new Batch();
    for (Match match : matches) {
      for (Match feed : NewFeed.split(match)) {
        batch.add(
            DeliveredFeed.of(feed, "a match in memory", Format.FIRST_VERSION).writeFrames(folder));
      }
    }
    batch.stage(folder).ifPresent(folder::commit);
  }

  /** Takes feeds out of a workspace, each named by its sheet as the vendor gave it. */
  public static void remove(Path workspace, List<MatchSheet> feeds) {
    List<RowKey> keys = feeds.stream().map(Feed::keyOf).toList();
    LocalFolder.open(workspace).commit(FeedChange.removing(keys));
  }

  /**
   * The deliveries that need reading. Each of the others stands for the feeds that it once gave.
   */
  List<Delivery> unread(List<Delivery> deliveries) {
    List<Delivery> unread = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      List<Holdings.Held> given =
          sources.feedsOf(SourceFiles.stampOf(delivery, storage)).stream()
              .map(holdings::at)
              .map(held -> held.filter(holdings::isIntact).orElse(null))
              .toList();
      if (replace || given.isEmpty() || given.stream().anyMatch(Objects::isNull)) {
        unread.add(delivery);
      } else {
        for (Holdings.Held held : given) {
          Decision decision =
              Decision.of(
                  held.identity(), delivery.name(), Decision.Outcome.UNCHANGED, held.key(), "");
          rules.recall(decision);
          log.add(decision);
        }
      }
    }
    return unread;
  }

  /** Reads the deliveries and commits what is taken of them. */
  void read(List<Delivery> deliveries, Progress progress) {
    Parallel.map(
        IntStream.range(0, deliveries.size()).boxed().toList(),
        rank -> {
          boolean done = false;
          try {
            read(deliveries.get(rank), rank);
            done = true;
            return rank;
          } finally {
            if (!done) {
              turns.abandon();
            }
          }
        },
        "Importing",
        progress);
    startCommit();
    commits.await();
  }

  private void read(Delivery delivery, int rank) {
    String stamp = SourceFiles.stampOf(delivery, storage);
    List<Decision> decisions = new ArrayList<>();
    List<RefusedException> refusals = new ArrayList<>();
    try {
      delivery.read(
          match -> {
            for (Match feed : NewFeed.split(match)) {
              DeliveredFeed delivered =
                  DeliveredFeed.of(feed, delivery.name(), delivery.readerVersion());
              // Writing frames is slow, so a feed that is probably new does it before its turn.
              NewFeed early =
                  known.contains(delivered.key()) ? null : delivered.writeFrames(folder);
              turns.run(rank, () -> decisions.add(take(delivered, early)));
            }
          },
          refusals::add);
    } catch (RefusedException e) {
      refusals.add(e);
    }
    turns.run(rank, () -> settle(delivery.name(), stamp, decisions, refusals));
    turns.end(rank);
  }

  private Decision take(DeliveredFeed delivered, @Nullable NewFeed early) {
    if (log.defers(delivered.identity())) {
      return log.add(
          Decision.of(
              delivered.identity(),
              delivered.file(),
              Decision.Outcome.DEFERRED,
              delivered.key(),
              ""));
    }
    ImportRules.Verdict verdict = rules.judge(delivered);
    DeliveredFeed write = verdict.write();
    if (write != null) {
      verdict.decision().superseded().forEach(batch::remove);
      batch.add(early != null && write.equals(delivered) ? early : write.writeFrames(folder));
      remember(write.match());
      if (verdict.decision().outcome() != Decision.Outcome.UNCHANGED) {
        sources.forget(write.key());
      }
      if (batch.isFull()) {
        startCommit();
      }
    }
    return log.add(verdict.decision());
  }

  /** A delivery that was taken whole need not be read again while it stays as it is. */
  private void settle(
      String file, String stamp, List<Decision> decisions, List<RefusedException> refusals) {
    refusals.forEach(log::refuse);
    if (refusals.isEmpty() && decisions.stream().allMatch(Decision::isAccepted)) {
      List<RowKey> feeds = decisions.stream().map(Decision::key).distinct().toList();
      SourceRow source = new SourceRow(file, stamp, feeds.size());
      feeds.forEach(feed -> batch.setSources(feed, sources.add(feed, source)));
    }
  }

  private void remember(Match feed) {
    if (feed.sheet().hasEvents()) {
      lastWritten.addFirst(feed);
      if (lastWritten.size() > FEEDS_REMEMBERED) {
        lastWritten.removeLast();
      }
    }
  }

  private Match readBack(RowKey key) {
    for (Match recent : lastWritten) {
      if (Feed.keyOf(recent.sheet()).equals(key)) {
        return recent;
      }
    }
    if (batch.holds(key)) {
      startCommit();
    }
    commits.await();
    Snapshot newest = Snapshot.newest(folder);
    List<Feed> feed =
        SheetTables.read(newest).stream().filter(one -> one.key().equals(key)).toList();
    return StoredFeeds.read(newest, feed).get(0);
  }

  private void startCommit() {
    commits.start(batch);
    batch = new Batch();
  }
}
