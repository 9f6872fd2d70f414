package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;

import dev.touchline.numeric.Batches;
import dev.touchline.store.DataFile;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.Folder;
import dev.touchline.store.ListColumns;
import dev.touchline.store.Manifest;
import dev.touchline.store.Parquet;
import dev.touchline.store.Rewrite;
import dev.touchline.store.RowKey;
import dev.touchline.store.Snapshot;
import dev.touchline.store.StagedChange;
import dev.touchline.store.Staging;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One kind of per-match result, stored so that it is computed once. A row is served only under the
 * key of the very input it came from, and each version and recipe has a table of its own.
 */
final class KeptResults<R extends Record> {
  /** Of one kind of result: enough for many competitions, each under a few sets of models. */
  private static final int MOST_RECIPES = 64;

  /** Bounds the work that an interrupted job loses. */
  private static final int MATCHES_AT_A_TIME = 400;

  private final Snapshot snapshot;
  private final Folder folder;
  private final Kept<R> kind;
  private final ListColumns<R> columns;
  private final String table;

  KeptResults(Snapshot snapshot, Kept<R> kind) {
    this.snapshot = snapshot;
    this.folder = snapshot.folder();
    this.kind = kind;
    this.columns = new ListColumns<>(kind.type());
    Fingerprint recipe = new Fingerprint().add(kind.inputs()).add(columns.definition());
    this.table = "%s%s_v%s_%s".formatted(DataFile.KEPT_PREFIX, kind.name(), kind.version(), recipe);
  }

  /** The result of each question, in their order: the kept one, or else one computed and kept. */
  <Q> List<R> answers(
      List<Q> questions, Function<Q, RowKey> keyOf, Function<List<Q>, List<R>> compute) {
    List<RowKey> keys = questions.stream().map(keyOf).toList();
    Map<RowKey, R> results = find(keys);
    List<Integer> open =
        IntStream.range(0, keys.size())
            .filter(index -> !results.containsKey(keys.get(index)))
            .boxed()
            .toList();
    for (List<Integer> group : Batches.of(open, MATCHES_AT_A_TIME)) {
      List<R> computed = compute.apply(group.stream().map(questions::get).toList());
      Map<RowKey, R> fresh = new LinkedHashMap<>();
      for (int index = 0; index < group.size(); index++) {
        fresh.put(keys.get(group.get(index)), computed.get(index));
      }
      keep(fresh);
      results.putAll(fresh);
    }
    return keys.stream().map(key -> requireNonNull(results.get(key))).toList();
  }

  /** The keys that have a result. */
  Set<RowKey> keys() {
    return Set.copyOf(RowKey.allIn(files()));
  }

  private Map<RowKey, R> find(List<RowKey> keys) {
    Map<RowKey, R> results = new HashMap<>();
    List<Path> files = files();
    if (!files.isEmpty() && !keys.isEmpty()) {
      Set<RowKey> wanted = Set.copyOf(keys);
      Parquet.forEachRow(
          "FROM %s WHERE %s".formatted(Parquet.scan(files), RowKey.anyMatchOf(keys)),
          row -> {
            RowKey key = RowKey.read(row);
            if (wanted.contains(key)) {
              results.put(key, columns.read(row, RowKey.COLUMN_COUNT));
            }
          });
    }
    return results;
  }

  /** As of the newest commit. The results in a damaged file are simply not found. */
  private List<Path> files() {
    return Rewrite.withoutDamage(snapshot.with(folder.manifest()), table).files(table);
  }

  /** A workspace on a read-only share still answers; it only cannot remember. */
  private void keep(Map<RowKey, R> results) {
    if (!folder.isWritable()) {
      return;
    }
    Staging staging = new Staging(folder);
    staging.write(
        table,
        RowKey.definition(results.keySet()) + ", " + columns.definition(),
        Parquet.Encoding.GENERAL,
        rows -> {
          for (Map.Entry<RowKey, R> result : results.entrySet()) {
            columns.endRow(result.getKey().beginRow(rows), result.getValue());
          }
        });
    folder.commit(
        new Keeping(
            kind.name(), kind.version(), table, staging.files(), List.copyOf(results.keySet())));
  }

  /** With every result of these feeds' matches taken out. */
  static Snapshot without(Snapshot snapshot, List<RowKey> feeds) {
    Snapshot result = snapshot;
    for (String table : snapshot.manifest().tables().keySet()) {
      if (table.startsWith(DataFile.KEPT_PREFIX)) {
        result = Rewrite.withoutRows(result, table, RowKey.anyMatchOf(feeds));
      }
    }
    return result;
  }

  /** New results supersede those of the same matches, whatever input those came from. */
  private record Keeping(String name, int version, String table, Manifest staged, List<RowKey> keys)
      implements StagedChange {
    @Override
    public Manifest applyTo(Snapshot newest) {
      Snapshot cleared = Rewrite.withoutRows(newest, table, RowKey.anyMatchOf(keys));
      Snapshot sum = cleared.with(withoutOldRecipes(cleared.manifest().plus(staged)));
      return Rewrite.compacted(sum, file -> file.table().equals(table)).manifest();
    }

    /** Tables of other versions go, and those of the recipes that were longest not added to. */
    private Manifest withoutOldRecipes(Manifest manifest) {
      Pattern ofKind = Pattern.compile(DataFile.KEPT_PREFIX + name + "_v(\\d+)_[0-9a-f]+");
      Set<String> recent = new HashSet<>();
      Set<String> old = new HashSet<>();
      for (int index = manifest.files().size() - 1; index >= 0; index--) {
        String each = manifest.files().get(index).table();
        Matcher parts = ofKind.matcher(each);
        if (parts.matches() && !recent.contains(each)) {
          boolean stays =
              Integer.parseInt(parts.group(1)) == version && recent.size() < MOST_RECIPES;
          (stays ? recent : old).add(each);
        }
      }
      return manifest.without(file -> old.contains(file.table()));
    }
  }
}
