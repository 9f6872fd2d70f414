package dev.touchline.workspace;

import static java.util.stream.Collectors.toSet;

import dev.touchline.match.MatchId;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One kind of per-match result, stored so that it is computed once. A row is served only under the
 * key of the very input it came from, and only to the build and recipe that made it.
 */
final class KeptResults<R extends Record> {
  static final String PREFIX = "kept_";

  private final Folder folder;
  private final KeyedTable<R> table;
  private final String recipe;

  KeptResults(Folder folder, String name, Class<R> type, String recipe) {
    this.folder = folder;
    this.table = new KeyedTable<>(PREFIX + name, type);
    this.recipe = new Fingerprint().add(Build.CURRENT.toString()).add(recipe).toString();
  }

  Map<RowKey, List<R>> find(List<RowKey> keys) {
    return table.read(new Snapshot(folder, usable(folder.manifest(), table.name(), recipe)), keys);
  }

  /** A workspace on a read-only share still answers; it only cannot remember. */
  void keep(Map<RowKey, List<R>> results) {
    if (results.isEmpty() || !Files.isWritable(folder.root())) {
      return;
    }
    Staging staging = new Staging(folder);
    table.stage(staging, results);
    folder.commit(
        new Keeping(table.name(), recipe, staging.files(), List.copyOf(results.keySet())));
  }

  private static Manifest usable(Manifest manifest, String table, String recipe) {
    return recipe.equals(manifest.recipes().get(table))
        ? manifest
        : manifest.withFiles(table, List.of()).withRecipe(table, recipe);
  }

  /** New results supersede those of the same matches, whatever input those came from. */
  private record Keeping(String table, String recipe, Manifest staged, List<RowKey> keys)
      implements Change {
    @Override
    public Manifest applyTo(Snapshot newest) {
      Snapshot stored = newest.with(usable(newest.manifest(), table, recipe));
      Set<MatchId> matches = keys.stream().map(RowKey::match).collect(toSet());
      List<RowKey> superseded =
          RowKey.allIn(stored.files(table)).stream()
              .filter(key -> matches.contains(key.match()))
              .toList();
      Snapshot cleared = Rewrite.without(stored, table, superseded);
      return Rewrite.compacted(cleared.with(cleared.manifest().plus(staged)), table).manifest();
    }
  }
}
