package dev.touchline.workspace;

import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.source.Storage;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One task of a cluster's job. It stages files in the workspace but commits nothing, so a task that
 * dies or runs twice leaves no trace in the tables.
 */
public final class Worker {
  private final MirroredFolder folder;

  public Worker(Remote workspace, Path scratch) {
    this.folder = new MirroredFolder(workspace, scratch, false);
  }

  /** Imports deliveries. The first has the given place in the whole job's order. */
  public Consignment read(List<Delivery> deliveries, int firstRank, Storage storage) {
    Importer importer = new Importer(StoredFeeds.forImport(folder), storage);
    for (int index = 0; index < deliveries.size(); index++) {
      importer.read(deliveries.get(index), firstRank + index);
    }
    Claims claims = importer.finish();
    List<String> refusals =
        claims.refusals().stream().map(e -> String.valueOf(e.getMessage())).toList();
    return new Consignment(folder.outbox(), claims.standing(), refusals);
  }

  /** Joins the chosen tracking feeds to their events. */
  public Consignment link(Set<String> matchIds) {
    Catalogue.link(Snapshot.newest(folder), match -> matchIds.contains(match.id()));
    return new Consignment(folder.outbox(), List.of(), List.of());
  }

  /** Runs an analysis for the sake of the results that it keeps. */
  public Consignment compute(Consumer<Workspace> analysis) {
    analysis.accept(new Workspace(folder, Progress.SILENT));
    return new Consignment(folder.outbox(), List.of(), List.of());
  }
}
