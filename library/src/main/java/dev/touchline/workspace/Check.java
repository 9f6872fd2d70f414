package dev.touchline.workspace;

import dev.touchline.match.MatchId;
import dev.touchline.store.Damage;
import dev.touchline.store.DataFile;
import dev.touchline.store.FeedChange;
import dev.touchline.store.Folder;
import dev.touchline.store.LocalFolder;
import dev.touchline.store.Manifest;
import dev.touchline.store.RowKey;
import dev.touchline.store.Snapshot;
import dev.touchline.store.SourceTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The outcome of verifying every stored file against its checksum. */
public final class Check {
  private final int files;
  private final List<Damage> damage;
  private final Map<MatchId, List<String>> sources = new HashMap<>();

  private Check(Snapshot snapshot, Progress progress) {
    List<DataFile> all = snapshot.manifest().files();
    files = all.size();
    damage =
        Parallel.map(all, snapshot::damageTo, "Checking", progress).stream()
            .flatMap(Optional::stream)
            .toList();
    if (!damage.isEmpty()) {
      SourceTable.TABLE
          .readAll(snapshot.droppingDamagedCaches())
          .forEach(
              (feed, rows) ->
                  sources
                      .computeIfAbsent(feed.match(), match -> new ArrayList<>())
                      .add(rows.get(0).file()));
    }
  }

  /** Verifies a workspace. Damaged caches are reported, and dropped so as to be rebuilt. */
  public static Check of(Path workspace, Progress progress) {
    return new Check(Snapshot.newest(LocalFolder.open(workspace)), progress);
  }

  /** How many files were verified. */
  public int files() {
    return files;
  }

  public List<Damage> damage() {
    return damage;
  }

  public boolean isSound() {
    return damage.isEmpty();
  }

  /** The vendors' files that a damaged file's matches came from, as far as they are known. */
  public List<String> sourcesOf(Damage damaged) {
    return damaged.matches().stream()
        .flatMap(match -> sources.getOrDefault(match, List.of()).stream())
        .distinct()
        .toList();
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
}
