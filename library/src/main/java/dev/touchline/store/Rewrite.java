package dev.touchline.store;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Changes to stored rows. Files are never edited, so each writes new files in place of old, and
 * live files hold live rows only.
 */
public final class Rewrite {
  private static final int MOST_SMALL_STEMS = 16;
  private static final long SMALL_BYTES = 2L << 20;

  private Rewrite() {}

  /** Takes feeds out of every table. A damaged file stays listed for the others that it held. */
  static Snapshot withoutFeeds(Snapshot snapshot, Collection<RowKey> keys) {
    Set<RowKey> doomed = new HashSet<>(keys);
    Manifest result = snapshot.manifest();
    for (List<DataFile> files : byStem(result.filesHolding(keys))) {
      List<RowKey> rest = new ArrayList<>(result.feedsIn(files.get(0)));
      rest.removeAll(doomed);
      result = result.without(files::contains);
      if (!rest.isEmpty()) {
        Staging staging = new Staging(snapshot.folder());
        List<DataFile> lost = new ArrayList<>();
        for (DataFile file : files) {
          if (snapshot.isIntact(file)) {
            staging.copy(
                file.table(), from(snapshot, List.of(file)) + " WHERE " + RowKey.anyOf(rest));
          } else {
            lost.add(file.lost());
          }
        }
        result = result.plus(staging.holding(rest)).plus(lost, rest);
      }
    }
    return snapshot.with(result);
  }

  /** Takes out the rows that meet a condition from a cache, whose damaged files go too. */
  public static Snapshot withoutRows(Snapshot snapshot, String cache, String condition) {
    Manifest result = withoutDamage(snapshot, cache).manifest();
    List<DataFile> files = result.files(cache);
    if (files.isEmpty()) {
      return snapshot.with(result);
    }
    Set<String> touched = new HashSet<>();
    Parquet.forEachRow(
        "SELECT DISTINCT parse_filename(filename, true) %s WHERE %s"
            .formatted(from(snapshot, files), condition),
        row -> touched.add(row.getString(1)));
    for (DataFile file : files) {
      if (touched.contains(file.stem())) {
        Staging staging = new Staging(snapshot.folder());
        staging.copy(cache, from(snapshot, List.of(file)) + " WHERE NOT " + condition);
        result = result.without(file::equals).plus(staging.files());
      }
    }
    return snapshot.with(result);
  }

  public static Snapshot withoutDamage(Snapshot snapshot, String cache) {
    return snapshot.with(
        snapshot
            .manifest()
            .without(file -> file.table().equals(cache) && !snapshot.isIntact(file)));
  }

  /** Merges small files once there are many, as after a season imported match by match. */
  public static Snapshot compacted(Snapshot snapshot, Predicate<DataFile> among) {
    Manifest manifest = snapshot.manifest();
    List<List<DataFile>> small =
        byStem(manifest.files().stream().filter(among).toList()).stream()
            .filter(files -> bytes(files) < SMALL_BYTES)
            .sorted(Comparator.comparingLong(Rewrite::bytes))
            .toList();
    if (small.size() <= MOST_SMALL_STEMS) {
      return snapshot;
    }
    // The largest is left alone, so that adding a match does not copy the season.
    List<DataFile> merged =
        small.subList(0, small.size() - 1).stream()
            .filter(files -> files.stream().allMatch(snapshot::isIntact))
            .flatMap(List::stream)
            .toList();
    Staging staging = new Staging(snapshot.folder());
    merged.stream()
        .collect(groupingBy(DataFile::table))
        .forEach((table, files) -> staging.copy(table, from(snapshot, files)));
    List<RowKey> feeds =
        merged.stream().flatMap(file -> manifest.feedsIn(file).stream()).distinct().toList();
    return snapshot.with(manifest.without(merged::contains).plus(staging.holding(feeds)));
  }

  private static Collection<List<DataFile>> byStem(List<DataFile> files) {
    return files.stream().collect(groupingBy(DataFile::stem)).values();
  }

  private static long bytes(List<DataFile> files) {
    return files.stream().mapToLong(file -> file.checksum().bytes()).sum();
  }

  private static String from(Snapshot snapshot, List<DataFile> files) {
    return "FROM " + Parquet.scan(snapshot.paths(files));
  }
}
