package dev.touchline.workspace;

import dev.touchline.match.Note;
import java.util.Collection;
import java.util.List;

/** All the tables that a feed has rows in, and the commit that puts feeds into them. */
final class FeedTables {
  static final KeyedTable<Note> NOTES = new KeyedTable<>("notes", Note.class);

  /** Tables whose files hold many matches each. */
  private static final List<String> SHARED =
      List.of(
          SheetTables.MATCHES.name(),
          SheetTables.PERIODS.name(),
          SheetTables.PLAYERS.name(),
          SheetTables.STINTS.name(),
          SheetTables.INCIDENTS.name(),
          PlayTables.ENDS.name(),
          PlayTables.KEEPERS.name(),
          PlayTables.POSSESSIONS.name(),
          PlayTables.SET_PIECES.name(),
          ActionTable.NAME,
          NOTES.name(),
          Sources.TABLE.name());

  private static final List<String> ONE_FILE_A_MATCH =
      List.of(FrameFiles.CLOCKS, FrameFiles.TRACKS);

  private FeedTables() {}

  static Staging stage(Folder folder, List<NewFeed> feeds) {
    Staging staging = new Staging(folder);
    SheetTables.stage(staging, feeds);
    PlayTables.stage(staging, feeds);
    ActionTable.stage(staging, feeds);
    NOTES.stage(staging, feeds, NewFeed::notes);
    for (NewFeed added : feeds) {
      if (added.feed().sheet().hasTracking()) {
        for (String table : ONE_FILE_A_MATCH) {
          staging.add(table, Folder.dataFile(table, added.feed().framesStem()));
        }
      }
    }
    return staging;
  }

  /**
   * Makes staged files live in one step.
   *
   * @param feeds the staged feeds, which replace any stored under the same keys
   * @param sourced the feeds whose row in the sources table is staged
   */
  static void commit(
      Folder folder, Staging staging, Collection<RowKey> feeds, Collection<RowKey> sourced) {
    folder.commit(
        before -> {
          Snapshot stored = new Snapshot(folder, before);
          Collection<RowKey> replaced = SheetTables.MATCHES.read(stored, feeds).keySet();
          Manifest manifest = Rewrite.without(stored, Sources.TABLE.name(), sourced);
          for (List<String> tables : List.of(SHARED, ONE_FILE_A_MATCH)) {
            for (String table : tables) {
              manifest = Rewrite.without(new Snapshot(folder, manifest), table, replaced);
            }
          }
          manifest = staging.addedTo(manifest);
          for (String table : SHARED) {
            manifest = Rewrite.compacted(new Snapshot(folder, manifest), table);
          }
          return feeds.isEmpty() ? manifest : manifest.revised();
        });
  }
}
