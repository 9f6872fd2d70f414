package dev.touchline.store;

import static java.util.stream.Collectors.groupingBy;

import dev.touchline.numeric.Batches;
import dev.touchline.store.DataFile.Checksum;
import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Turns a workspace of format 1 into one of format 2. It writes new files only and is one commit,
 * so a process killed on the way leaves format 1 as it was. Frames and saved tables keep their
 * files; caches are dropped.
 */
final class Migration implements StagedChange {
  private static final long serialVersionUID = 1;

  /** About what one batch of an import holds. */
  private static final int FEEDS_TO_A_FILE = 100;

  /** Format 1's tables whose files hold many feeds each. */
  private static final List<String> SHARED =
      List.of(
          "matches",
          "periods",
          "players",
          "stints",
          "incidents",
          "notes",
          "ends",
          "keepers",
          "possessions",
          "set_pieces",
          "actions");

  /** Format 1 wrote StatsBomb's season at the end of its competition. */
  private static final String SEASON = "'^(.+) (\\d{4}(?:/\\d{4})?)$'";

  private static final String NEW_IN_MATCHES =
      """
      * REPLACE (if(vendor = 'statsbomb', regexp_replace(competition, %1$s, '\\1'), competition)
          AS competition),
        if(vendor = 'statsbomb', regexp_extract(competition, %1$s, 2), '') AS season,
        '' AS round, true AS finished, has_actions AS lacks_qualifiers,
        vendor = 'statsbomb' AS zone_unknown"""
          .formatted(SEASON);

  /** A table of format 1: the feeds in each file that can be read, and a file that cannot. */
  private record OldTable(String name, Map<Path, List<RowKey>> files, boolean damaged) {
    boolean mayHaveLost(RowKey feed) {
      return damaged && files.values().stream().noneMatch(keys -> keys.contains(feed));
    }

    List<Path> holding(Set<RowKey> feeds) {
      List<Path> paths = new ArrayList<>(files.keySet());
      paths.removeIf(
          path -> files.getOrDefault(path, List.of()).stream().noneMatch(feeds::contains));
      return paths;
    }
  }

  @Override
  public Manifest applyTo(Snapshot old) {
    if (old.manifest().version() == Manifest.FORMAT_VERSION) {
      return old.manifest();
    }
    List<OldTable> tables = SHARED.stream().map(table -> survey(old, table)).toList();
    List<List<RowKey>> groups = inGroups(tables);
    requireNamedLosses(old, tables.get(0), groups);
    Manifest result =
        new Manifest(Manifest.FORMAT_VERSION, old.manifest().revision() + 1, List.of(), Map.of());
    for (List<RowKey> feeds : groups) {
      result = result.plus(rewrite(old.folder(), tables, feeds));
    }
    Map<String, RowKey> frameOwners = frameOwners(tables.get(0));
    for (DataFile file : old.manifest().files()) {
      RowKey owner = frameOwners.get(file.stem());
      if (owner != null) {
        result = result.plus(List.of(adopt(old.folder(), file)), List.of(owner));
      } else if (!SHARED.contains(file.table())
          && !FrameFiles.holdsFrames(file)
          && !file.isCache()) {
        result = result.plus(List.of(adopt(old.folder(), file)), List.of());
      }
    }
    return result;
  }

  private static OldTable survey(Snapshot old, String table) {
    Map<Path, List<RowKey>> readable = new LinkedHashMap<>();
    List<DataFile> files = old.manifest().files(table);
    for (DataFile file : files) {
      Path path = old.folder().resolve(file);
      if (isReadable(path, "max(COLUMNS(*))")) {
        readable.put(path, RowKey.allIn(List.of(path)));
      }
    }
    return new OldTable(table, readable, readable.size() < files.size());
  }

  /** Matches of which no file is left could be neither named nor mended after the migration. */
  private static void requireNamedLosses(
      Snapshot old, OldTable matches, List<List<RowKey>> groups) {
    if (matches.damaged && groups.stream().noneMatch(feeds -> matches.mayHaveLost(feeds.get(0)))) {
      List<String> unreadable =
          old.manifest().files(matches.name).stream()
              .filter(file -> !matches.files.containsKey(old.folder().resolve(file)))
              .map(DataFile::path)
              .toList();
      throw new WorkspaceException(
          "The workspace %s is incomplete: %s and the other files of those matches cannot be read. Restore them, or import into a new workspace."
              .formatted(old.folder().root(), String.join(", ", unreadable)));
    }
  }

  /** Format 1 has no checksums, so only a file that cannot be read is known to be damaged. */
  private static boolean isReadable(Path file, String selection) {
    if (file.toFile().exists() && !file.toFile().canRead()) {
      throw new WorkspaceException("Cannot read " + file + ": permission denied");
    }
    try {
      Parquet.forEachRow("SELECT " + selection + " FROM " + Parquet.scan(List.of(file)), row -> {});
      return true;
    } catch (WorkspaceException e) {
      return false;
    }
  }

  /** Feeds that may have lost rows are kept apart, so that the damage spreads to no others. */
  private static List<List<RowKey>> inGroups(List<OldTable> tables) {
    Set<RowKey> feeds = new LinkedHashSet<>();
    tables.forEach(table -> table.files.values().forEach(feeds::addAll));
    Collection<List<RowKey>> alike =
        feeds.stream()
            .collect(
                groupingBy(feed -> tables.stream().map(one -> mayHaveLost(one, feed)).toList()))
            .values();
    return alike.stream().flatMap(all -> Batches.of(all, FEEDS_TO_A_FILE).stream()).toList();
  }

  private static boolean mayHaveLost(OldTable table, RowKey feed) {
    String onlyOf =
        switch (table.name) {
          case "actions" -> RowKey.EVENTS;
          case "ends", "keepers", "possessions", "set_pieces" -> RowKey.TRACKING;
          default -> feed.feed();
        };
    return onlyOf.equals(feed.feed()) && table.mayHaveLost(feed);
  }

  private static Manifest rewrite(Folder folder, List<OldTable> tables, List<RowKey> feeds) {
    Staging staging = new Staging(folder);
    List<DataFile> lost = new ArrayList<>();
    for (OldTable table : tables) {
      List<Path> files = table.holding(Set.copyOf(feeds));
      if (mayHaveLost(table, feeds.get(0))) {
        lost.add(new DataFile(table.name, staging.stem(), Checksum.LOST));
      } else if (!files.isEmpty()) {
        String rows = " FROM " + Parquet.scan(files) + " WHERE " + RowKey.anyOf(feeds);
        staging.copy(table.name, widened(table.name, rows));
      }
    }
    return staging.holding(feeds).plus(lost, feeds);
  }

  /** A table's rows with the columns of format 2. */
  private static String widened(String table, String rows) {
    return switch (table) {
      case "matches" ->
          SheetTables.MATCHES.widened(
              "SELECT %s, %s%s"
                  .formatted(
                      NEW_IN_MATCHES,
                      new RecordColumns<>(FeedOrigin.class).literals(FeedOrigin.UNKNOWN),
                      rows));
      case "players" -> SheetTables.PLAYERS.widened(rows);
      // Format 1 did not promise that a feed's actions lie in order.
      case "actions" ->
          "SELECT *, %s%s ORDER BY %s, action"
              .formatted(ActionTable.newSinceFormat1(), rows, RowKey.NAMES);
      default -> rows;
    };
  }

  private static Map<String, RowKey> frameOwners(OldTable matches) {
    Map<String, RowKey> owners = new LinkedHashMap<>();
    if (!matches.files.isEmpty()) {
      Parquet.forEachRow(
          "SELECT %s, frames_file FROM %s WHERE frames_file <> ''"
              .formatted(RowKey.NAMES, Parquet.scan(List.copyOf(matches.files.keySet()))),
          row -> owners.put(row.getString(RowKey.COLUMN_COUNT + 1), RowKey.read(row)));
    }
    return owners;
  }

  private static DataFile adopt(Folder folder, DataFile file) {
    Path path = folder.resolve(file);
    try {
      return isReadable(path, "count(*)")
          ? new DataFile(file.table(), file.stem(), Checksum.of(path))
          : file.lost();
    } catch (IOException e) {
      throw new WorkspaceException("Cannot read " + path + ": " + e, e);
    }
  }
}
