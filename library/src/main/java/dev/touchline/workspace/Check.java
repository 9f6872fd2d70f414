package dev.touchline.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The outcome of verifying every stored file against its checksum.
 *
 * @param files how many were verified
 */
public record Check(int files, long bytes, List<Damage> damage) {

  /** Verifies a workspace. Damaged caches are reported, and dropped so as to be rebuilt. */
  public static Check of(Path workspace, Progress progress) {
    Snapshot snapshot = Snapshot.newest(LocalFolder.open(workspace));
    List<DataFile> files = snapshot.manifest().files();
    List<Damage> damage =
        Parallel.map(files, snapshot::damageTo, "Checking", progress).stream()
            .flatMap(Optional::stream)
            .toList();
    withoutDamagedCaches(snapshot);
    long bytes = files.stream().mapToLong(file -> Math.max(0, file.checksum().bytes())).sum();
    return new Check(files.size(), bytes, damage);
  }

  /** Gives up what is damaged: each feed with rows in such a file, and each such saved table. */
  public static void discardDamage(Path workspace) {
    Folder folder = Snapshot.newest(LocalFolder.open(workspace)).folder();
    folder.commit(
        newest -> {
          Manifest manifest = newest.manifest();
          List<DataFile> damaged =
              manifest.files().stream().filter(file -> !newest.isIntact(file)).toList();
          List<RowKey> feeds =
              damaged.stream().flatMap(file -> manifest.feedsIn(file).stream()).distinct().toList();
          return FeedChange.removing(feeds).applyTo(newest).without(damaged::contains).revised();
        });
  }

  static Snapshot withoutDamagedCaches(Snapshot snapshot) {
    List<DataFile> damaged =
        snapshot.manifest().files().stream()
            .filter(file -> Damage.isCache(file) && !snapshot.isIntact(file))
            .toList();
    Predicate<DataFile> dropped = damaged::contains;
    if (!damaged.isEmpty() && Files.isWritable(snapshot.folder().root())) {
      snapshot.folder().commit(newest -> newest.manifest().without(damaged::contains));
    }
    return snapshot.with(snapshot.manifest().without(dropped));
  }

  public boolean isSound() {
    return damage.isEmpty();
  }
}
