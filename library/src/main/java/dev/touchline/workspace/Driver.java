package dev.touchline.workspace;

import static java.util.stream.Collectors.toSet;

import dev.touchline.match.RefusedException;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.Survey;
import dev.touchline.vendor.source.Storage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The one process of a cluster's job that commits what its {@link Worker}s have staged. */
public final class Driver {
  private final Folder folder;
  private final Claims claims;

  private Driver(Folder folder) {
    this.folder = folder;
    this.claims = new Claims(StoredFeeds.forImport(folder));
  }

  /** For a workspace that the driver can lock, as on a shared disk. */
  public static Driver onDisk(Path workspace) {
    return new Driver(LocalFolder.openOrCreate(workspace));
  }

  public static Driver of(Remote workspace, Path scratch) {
    return new Driver(new MirroredFolder(workspace, scratch, true));
  }

  /** The deliveries that are new or have changed since they were imported. */
  public List<Delivery> unread(Survey survey, Storage storage) {
    return new Sources(StoredFeeds.forImport(folder)).unread(survey.deliveries(), storage, claims);
  }

  /** Commits the workers' changes in one step. They must come in the order of their ranks. */
  public void commit(List<Consignment> consignments) {
    List<Change> changes = new ArrayList<>();
    for (Consignment consignment : consignments) {
      consignment.refusals.forEach(message -> claims.refuse(new RefusedException(message)));
      consignment.claims.forEach(claims::stake);
      Set<RowKey> lost =
          consignment.claims.stream()
              .filter(claim -> !claims.holds(claim))
              .map(Claims.Claim::key)
              .collect(toSet());
      for (Change change : consignment.changes) {
        changes.add(change instanceof FeedChange feeds ? feeds.leavingOut(folder, lost) : change);
      }
    }
    if (!changes.isEmpty()) {
      folder.commit(
          newest -> {
            Snapshot result = newest;
            for (Change change : changes) {
              result = result.with(change.applyTo(result));
            }
            return result.manifest();
          });
    }
  }

  public ImportSummary summary(Survey survey) {
    return claims.summary(survey);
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
