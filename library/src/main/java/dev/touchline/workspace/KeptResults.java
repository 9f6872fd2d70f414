package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One kind of per-match result, stored so that it is computed once. A row is served only under the
 * key of the very input it came from, and only to the build and recipe that made it.
 */
final class KeptResults<R extends Record> {
  static final String PREFIX = "kept_";

  /** Of one kind of result: enough for many competitions, each under a few sets of models. */
  private static final int MOST_RECIPES = 64;

  /** Bounds the actions in memory, and the work that an interrupted job loses. */
  private static final int MATCHES_AT_A_TIME = 400;

  private final Snapshot snapshot;
  private final Folder folder;
  private final String kind;
  private final String table;
  private final Class<R> type;
  private final Packing packing;

  KeptResults(Snapshot snapshot, String name, Class<R> type, String recipe) {
    this.snapshot = snapshot;
    this.folder = snapshot.folder();
    this.kind = PREFIX + name + "__";
    this.table = kind + new Fingerprint().add(Build.CURRENT.toString()).add(recipe);
    this.type = type;
    this.packing = Packing.of(type);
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
    for (int start = 0; start < open.size(); start += MATCHES_AT_A_TIME) {
      List<Integer> group = open.subList(start, Math.min(open.size(), start + MATCHES_AT_A_TIME));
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

  Map<RowKey, R> find(List<RowKey> keys) {
    Map<RowKey, R> results = new HashMap<>();
    List<Path> files = Rewrite.withoutDamage(snapshot.with(folder.manifest()), table).files(table);
    if (!files.isEmpty() && !keys.isEmpty()) {
      Parquet.forEachRow(
          "SELECT %s, result FROM %s WHERE %s"
              .formatted(RowKey.NAMES, Parquet.scan(files), RowKey.anyOf(keys)),
          row ->
              results.put(
                  RowKey.read(row),
                  type.cast(packing.unpack(row.getBytes(RowKey.COLUMN_COUNT + 1)))));
    }
    return results;
  }

  /** A workspace on a read-only share still answers; it only cannot remember. */
  private void keep(Map<RowKey, R> results) {
    if (!Files.isWritable(folder.root())) {
      return;
    }
    Staging staging = new Staging(folder);
    staging.write(
        table,
        RowKey.definition(results.keySet()) + ", result BLOB",
        Parquet.Encoding.GENERAL,
        rows -> {
          for (Map.Entry<RowKey, R> result : results.entrySet()) {
            result.getKey().beginRow(rows).append(packing.pack(result.getValue())).endRow();
          }
        });
    folder.commit(new Keeping(kind, table, staging.files(), List.copyOf(results.keySet())));
  }

  /** With every result of these feeds' matches taken out. */
  static Snapshot without(Snapshot snapshot, List<RowKey> feeds) {
    Snapshot result = snapshot;
    for (String table : snapshot.manifest().tables().keySet()) {
      if (table.startsWith(PREFIX)) {
        result = Rewrite.withoutRows(result, table, RowKey.anyMatchOf(feeds));
      }
    }
    return result;
  }

  /** New results supersede those of the same matches, whatever input those came from. */
  private record Keeping(String kind, String table, Manifest staged, List<RowKey> keys)
      implements Change {
    @Override
    public Manifest applyTo(Snapshot newest) {
      Snapshot cleared = Rewrite.withoutRows(newest, table, RowKey.anyMatchOf(keys));
      Snapshot sum = cleared.with(withoutOldRecipes(cleared.manifest().plus(staged)));
      return Rewrite.compacted(sum, file -> file.table().equals(table)).manifest();
    }

    private Manifest withoutOldRecipes(Manifest manifest) {
      List<String> tables =
          new ArrayList<>(manifest.files().stream().map(DataFile::table).toList());
      Collections.reverse(tables);
      Set<String> old =
          tables.stream()
              .filter(name -> name.startsWith(kind))
              .distinct()
              .skip(MOST_RECIPES)
              .collect(toSet());
      return manifest.without(file -> old.contains(file.table()));
    }
  }
}
