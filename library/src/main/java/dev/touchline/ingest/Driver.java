package dev.touchline.ingest;

import dev.touchline.match.RefusedException;
import dev.touchline.store.FeedChange;
import dev.touchline.store.Folder;
import dev.touchline.store.LocalFolder;
import dev.touchline.store.MirroredFolder;
import dev.touchline.store.Remote;
import dev.touchline.store.RowKey;
import dev.touchline.store.SheetTables;
import dev.touchline.store.Snapshot;
import dev.touchline.store.StagedChange;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.Survey;
import dev.touchline.vendor.source.Storage;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The one process of a cluster's job that commits what its {@link Worker}s have staged. */
public final class Driver {
  private final Folder folder;
  private final ImportLog log = new ImportLog(false);

  /** The deliveries with a feed that workers could not judge on their own. */
  private final Set<String> deferred = new HashSet<>();

  private Driver(Folder folder) {
    this.folder = folder;
  }

  /** For a workspace that the driver can lock, as on a shared disk. */
  public static Driver onDisk(Path workspace) {
    return new Driver(LocalFolder.openOrCreate(workspace));
  }

  public static Driver of(Remote workspace, Path scratch) {
    return new Driver(new MirroredFolder(workspace, scratch, true));
  }

  /** The deliveries that are new or have changed since they were imported. */
  public List<Delivery> unread(Survey survey, boolean replace, Storage storage) {
    return new Importer(folder, storage, replace, log).unread(survey.deliveries());
  }

  /** Commits the workers' changes in one step. They must come in the order of their ranks. */
  public void commit(List<Consignment> consignments) {
    List<StagedChange> changes = new ArrayList<>();
    for (Consignment consignment : consignments) {
      consignment.refusals.forEach(message -> log.refuse(new RefusedException(message)));
      Set<RowKey> lost = new HashSet<>();
      consignment.decisions.forEach(decision -> review(decision, lost));
      for (StagedChange change : consignment.changes) {
        changes.add(change instanceof FeedChange feeds ? feeds.leavingOut(folder, lost) : change);
      }
    }
    if (!changes.isEmpty()) {
      folder.commit(
          newest -> {
            Snapshot result = newest;
            for (StagedChange change : changes) {
              result = result.with(change.applyTo(result));
            }
            return result.manifest();
          });
    }
  }

  /** A worker's decision stands unless an earlier delivery of the job bears on it. */
  private void review(Decision decision, Set<RowKey> lost) {
    boolean undecided = decision.outcome() == Decision.Outcome.DEFERRED;
    if (!undecided && !log.bearsOn(decision.delivered())) {
      log.add(decision);
      return;
    }
    if (!undecided) {
      lost.add(decision.key());
      lost.addAll(decision.superseded());
    }
    deferred.add(decision.file());
    log.add(
        Decision.of(
            decision.delivered(), decision.file(), Decision.Outcome.DEFERRED, decision.key(), ""));
  }

  /** Reads the deferred deliveries here and in order, which ends as one machine's import would. */
  public ImportSummary finishImport(Survey survey, boolean replace, Storage storage) {
    List<Delivery> left =
        survey.deliveries().stream().filter(one -> deferred.contains(one.name())).toList();
    if (!left.isEmpty()) {
      new Importer(folder, storage, replace, log).read(left, Progress.SILENT);
    }
    return log.summary(survey);
  }

  /** The ids of the tracking feeds that may have events to be joined to. */
  public List<String> joinable() {
    List<RowKey> feeds = RowKey.allIn(Snapshot.newest(folder).files(SheetTables.MATCHES.name()));
    boolean anyEvents = feeds.stream().anyMatch(key -> key.feed().equals(RowKey.EVENTS));
    return feeds.stream()
        .filter(key -> anyEvents && key.feed().equals(RowKey.TRACKING))
        .map(RowKey::matchId)
        .distinct()
        .sorted()
        .toList();
  }

  /** The workspace as of the last commit. */
  public Workspace workspace() {
    return new Workspace(folder, Progress.SILENT);
  }
}
