package dev.touchline.workspace;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Puts feeds into all the tables that a feed has rows in.
 *
 * @param feeds the staged feeds, which replace any stored under the same keys
 * @param sourced the feeds whose row in the sources table is staged
 */
record FeedChange(Manifest staged, List<RowKey> feeds, List<RowKey> sourced) implements Change {

  /** Tables whose files hold many matches each. */
  private static final List<String> SHARED =
      List.of(
          SheetTables.MATCHES.name(),
          SheetTables.PERIODS.name(),
          SheetTables.PLAYERS.name(),
          SheetTables.STINTS.name(),
          SheetTables.INCIDENTS.name(),
          SheetTables.NOTES.name(),
          PlayTables.ENDS.name(),
          PlayTables.KEEPERS.name(),
          PlayTables.POSSESSIONS.name(),
          PlayTables.SET_PIECES.name(),
          SheetTables.POSITIONS.name(),
          SheetTables.FORMATIONS.name(),
          SheetTables.UNTIMED.name(),
          FreezeFrameTable.NAME,
          ActionTable.NAME,
          Sources.TABLE.name());

  private static final List<String> ONE_FILE_A_MATCH =
      List.of(FrameFiles.CLOCKS, FrameFiles.TRACKS);

  static FeedChange stage(
      Folder folder, List<NewFeed> feeds, Map<RowKey, List<Sources.SourceRow>> sources) {
    Staging staging = new Staging(folder);
    SheetTables.stage(staging, feeds);
    PlayTables.stage(staging, feeds);
    ActionTable.stage(staging, feeds);
    Sources.TABLE.stage(staging, sources);
    for (NewFeed added : feeds) {
      if (added.feed().sheet().hasTracking()) {
        for (String table : ONE_FILE_A_MATCH) {
          staging.add(table, Folder.dataFile(table, added.feed().framesStem()));
        }
      }
    }
    return new FeedChange(
        staging.files(), feeds.stream().map(NewFeed::key).toList(), List.copyOf(sources.keySet()));
  }

  @Override
  public Manifest applyTo(Snapshot newest) {
    Snapshot stored = without(Rewrite.without(newest, Sources.TABLE.name(), sourced), feeds);
    Snapshot result = stored.with(stored.manifest().plus(staged));
    for (String table : SHARED) {
      result = Rewrite.compacted(result, table);
    }
    return feeds.isEmpty() ? result.manifest() : result.manifest().revised();
  }

  /** This change with some of its feeds taken out. */
  FeedChange leavingOut(Folder folder, Collection<RowKey> keys) {
    Snapshot rest = Rewrite.without(new Snapshot(folder, staged), Sources.TABLE.name(), keys);
    return new FeedChange(
        without(rest, keys).manifest(),
        feeds.stream().filter(key -> !keys.contains(key)).toList(),
        sourced.stream().filter(key -> !keys.contains(key)).toList());
  }

  private static Snapshot without(Snapshot stored, Collection<RowKey> keys) {
    Map<RowKey, List<SheetTables.MatchRow>> present = SheetTables.MATCHES.read(stored, keys);
    Snapshot result = stored;
    for (String table : SHARED) {
      result = Rewrite.without(result, table, present.keySet());
    }
    for (String table : ONE_FILE_A_MATCH) {
      List<String> files = new ArrayList<>(result.manifest().files(table));
      present
          .values()
          .forEach(rows -> files.remove(Folder.dataFile(table, rows.get(0).framesFile())));
      result = result.with(result.manifest().withFiles(table, files));
    }
    return result;
  }
}
