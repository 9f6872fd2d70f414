package dev.touchline.ingest;

import dev.touchline.store.MirroredFolder;
import dev.touchline.store.Remote;
import dev.touchline.store.Snapshot;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.source.Storage;
import dev.touchline.workspace.Catalogue;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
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

  /** Imports deliveries, as far as that can be done without the rest of the job's. */
  public Consignment read(List<Delivery> deliveries, boolean replace, Storage storage) {
    ImportLog log = new ImportLog(true);
    new Importer(folder, storage, replace, log).read(deliveries, Progress.SILENT);
    return new Consignment(folder.outbox(), log.decisions(), log.refusals());
  }

  /** Joins the chosen tracking feeds to their events. */
  public Consignment link(Set<String> matchIds) {
    Catalogue.link(Snapshot.newest(folder), match -> matchIds.contains(match.id()));
    return new Consignment(folder.outbox(), List.of(), List.of());
  }

  /** Runs an analysis for the sake of the results that it keeps. */
  public Consignment compute(Consumer<Workspace> analysis) {
    Workspace workspace = new Workspace(folder, Progress.SILENT);
    workspace.holdPlay();
    analysis.accept(workspace);
    return new Consignment(folder.outbox(), List.of(), List.of());
  }
}
