package dev.touchline.store;

import dev.touchline.match.RefusedException;
import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A remote workspace, worked on through a scratch folder that fetches files when they are needed.
 * Data files never change, so a copy is never out of date.
 */
public final class MirroredFolder implements Folder {
  private final Remote remote;
  private final LocalFolder scratch;
  private final boolean commits;
  private final List<StagedChange> outbox = new ArrayList<>();

  /**
   * @param commits false on a worker, whose changes wait in the outbox for the driver
   */
  public MirroredFolder(Remote remote, Path scratch, boolean commits) {
    this.remote = remote;
    this.scratch = new LocalFolder(scratch);
    this.commits = commits;
  }

  @Override
  public Path root() {
    return scratch.root();
  }

  @Override
  public boolean isWritable() {
    return true;
  }

  @Override
  public synchronized Manifest manifest() {
    try {
      if (remote.exists(MANIFEST)) {
        remote.download(MANIFEST, root().resolve(MANIFEST));
        return scratch.manifest();
      }
      if (remote.exists("tables")) {
        throw LocalFolder.lostManifest(remote);
      }
      remote.upload(Files.write(root().resolve(LOCK), new byte[0]), LOCK);
      return publish(Manifest.EMPTY);
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  @Override
  public synchronized Path resolve(DataFile file) {
    Path copy = scratch.resolve(file);
    try {
      if (!Files.exists(copy) && remote.exists(file.path())) {
        remote.download(file.path(), copy);
      }
      return copy;
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  /** By its length. Remote file systems guard against flipped bits themselves. */
  @Override
  public boolean vouchesFor(DataFile file) {
    try {
      return remote.exists(file.path()) && remote.size(file.path()) == file.checksum().bytes();
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  @Override
  public DataFile stage(String table, String stem, Writer writer) {
    DataFile file = scratch.stage(table, stem, writer);
    try {
      remote.upload(scratch.resolve(file), file.path());
      return file;
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  /** Remote file systems have no lock in common, so a second writer is noticed, not kept out. */
  @Override
  public synchronized Manifest commit(StagedChange change) {
    Manifest before = manifest();
    if (!commits) {
      outbox.add(change);
      return before;
    }
    Manifest after = change.applyTo(new Snapshot(this, before));
    if (!manifest().equals(before)) {
      throw new RefusedException(
          "Another job is writing to " + remote + ". Run this one after it.");
    }
    try {
      return publish(after);
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  public synchronized List<StagedChange> outbox() {
    return List.copyOf(outbox);
  }

  private Manifest publish(Manifest manifest) throws IOException {
    remote.upload(
        Files.write(root().resolve(MANIFEST), ManifestFile.toJson(manifest)), NEXT_MANIFEST);
    remote.rename(NEXT_MANIFEST, MANIFEST);
    remote.upload(root().resolve(MANIFEST), SPARE_MANIFEST);
    return manifest;
  }

  private WorkspaceException unreachable(IOException cause) {
    return new WorkspaceException("Cannot use the workspace " + remote + ": " + cause, cause);
  }
}
