package dev.touchline.store;

import dev.touchline.store.DataFile.Checksum;
import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A workspace's files as they stood at one commit. Later commits do not disturb a reader. It is the
 * only way to a file, and gives none that differs from its checksum.
 */
public final class Snapshot {
  private final Folder folder;
  private final Manifest manifest;

  /** Files found intact, with the time of their last change then. */
  private final Map<DataFile, FileTime> verified;

  private final Set<DataFile> surveyed = ConcurrentHashMap.newKeySet();
  private final Map<RowKey, List<DataFile>> filesByFeed = new HashMap<>();

  Snapshot(Folder folder, Manifest manifest) {
    this(folder, manifest, new ConcurrentHashMap<>());
  }

  private Snapshot(Folder folder, Manifest manifest, Map<DataFile, FileTime> verified) {
    this.folder = folder;
    this.manifest = manifest;
    this.verified = verified;
  }

  /** The newest commit, after migrating a workspace of an earlier format. */
  public static Snapshot newest(Folder folder) {
    Manifest manifest = folder.manifest();
    boolean current = manifest.version() == Manifest.FORMAT_VERSION;
    return new Snapshot(folder, current ? manifest : folder.commit(new Migration()));
  }

  public Folder folder() {
    return folder;
  }

  public Manifest manifest() {
    return manifest;
  }

  public Snapshot with(Manifest changed) {
    return new Snapshot(folder, changed, verified);
  }

  /** Without the caches that are damaged, which later readers are spared too. */
  public Snapshot droppingDamagedCaches() {
    List<DataFile> damaged =
        manifest.files().stream().filter(file -> file.isCache() && !seemsIntact(file)).toList();
    if (!damaged.isEmpty() && folder.isWritable()) {
      folder.commit(newest -> newest.manifest.without(damaged::contains));
    }
    return with(manifest.without(damaged::contains));
  }

  /** All of a table's files. */
  public List<Path> files(String table) {
    return paths(manifest.files(table));
  }

  /** Those of a table's files that hold rows of some feeds. */
  public List<Path> files(String table, Collection<RowKey> feeds) {
    return paths(
        manifest.filesHolding(feeds).stream().filter(file -> file.table().equals(table)).toList());
  }

  public List<Path> paths(List<DataFile> files) {
    for (DataFile file : files) {
      Optional<Damage> damage = damageTo(file);
      if (damage.isPresent()) {
        throw new WorkspaceException(damage.get().describe(folder.root()));
      }
    }
    return files.stream().map(folder::resolve).toList();
  }

  /** Whether every file with rows of a feed is as it was written. */
  public boolean isIntact(RowKey feed) {
    return filesByFeed().getOrDefault(feed, List.of()).stream().allMatch(this::seemsIntact);
  }

  private synchronized Map<RowKey, List<DataFile>> filesByFeed() {
    if (filesByFeed.isEmpty()) {
      for (DataFile file : manifest.files()) {
        for (RowKey feed : manifest.feedsIn(file)) {
          filesByFeed.computeIfAbsent(feed, key -> new ArrayList<>()).add(file);
        }
      }
    }
    return filesByFeed;
  }

  /** For a file that is not about to be read, and so is looked at only once. */
  private boolean seemsIntact(DataFile file) {
    if (!surveyed.contains(file) && (folder.vouchesFor(file) || isIntact(file))) {
      surveyed.add(file);
    }
    return surveyed.contains(file);
  }

  public boolean isIntact(DataFile file) {
    return fault(file).isEmpty();
  }

  public Optional<Damage> damageTo(DataFile file) {
    return fault(file).map(fault -> Damage.of(file, fault, manifest.feedsIn(file)));
  }

  private Optional<String> fault(DataFile file) {
    if (file.isLost()) {
      return Optional.of("was found damaged earlier");
    }
    try {
      Path path = folder.resolve(file);
      FileTime changed = Files.getLastModifiedTime(path);
      if (!changed.equals(verified.get(file))) {
        Checksum found = Checksum.of(path);
        if (found.bytes() != file.checksum().bytes()) {
          return Optional.of(
              "has %s bytes where %s were written"
                  .formatted(found.bytes(), file.checksum().bytes()));
        }
        if (!found.equals(file.checksum())) {
          return Optional.of("has changed since it was written");
        }
        verified.put(file, changed);
      }
      return Optional.empty();
    } catch (NoSuchFileException e) {
      return Optional.of("is missing");
    } catch (IOException e) {
      // A file that may not be read now, or a share that is down, is not damage to be mended.
      throw new WorkspaceException("Cannot read " + folder.resolve(file) + ": " + e, e);
    }
  }
}
