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
    return table.read(new Snapshot(folder, usable(folder.manifest())), keys);
  }

  /** A workspace on a read-only share still answers; it only cannot remember. */
  void keep(Map<RowKey, List<R>> results) {
    if (results.isEmpty() || !Files.isWritable(folder.root())) {
      return;
    }
    Staging staging = new Staging(folder);
    table.stage(staging, results);
    folder.commit(
        before -> {
          Snapshot stored = new Snapshot(folder, usable(before));
          Manifest cleared =
              Rewrite.without(stored, table.name(), superseded(stored, results.keySet()));
          return Rewrite.compacted(new Snapshot(folder, staging.addedTo(cleared)), table.name());
        });
  }

  private Manifest usable(Manifest manifest) {
    return recipe.equals(manifest.recipes().get(table.name()))
        ? manifest
        : manifest.withFiles(table.name(), List.of()).withRecipe(table.name(), recipe);
  }

  /** The stored keys of the same matches, whatever input they were computed from. */
  private List<RowKey> superseded(Snapshot stored, Set<RowKey> fresh) {
    Set<MatchId> matches = fresh.stream().map(RowKey::match).collect(toSet());
    return table.keys(stored).stream().filter(key -> matches.contains(key.match())).toList();
  }
}
