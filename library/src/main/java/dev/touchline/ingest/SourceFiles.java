package dev.touchline.ingest;

import dev.touchline.store.DataFile;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.RowKey;
import dev.touchline.store.Snapshot;
import dev.touchline.store.SourceTable;
import dev.touchline.store.SourceTable.SourceRow;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.source.Storage;
import dev.touchline.workspace.Build;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which files the stored feeds came from, so that unchanged files are not read a second time. */
final class SourceFiles {
  /** Copies of one feed that are remembered. */
  private static final int MOST_PER_FEED = 4;

  private final Map<RowKey, List<SourceRow>> byFeed;
  private final Map<SourceRow, List<RowKey>> bySource = new HashMap<>();
  private final Map<String, SourceRow> byStamp = new HashMap<>();

  SourceFiles(Snapshot snapshot) {
    byFeed = new HashMap<>(SourceTable.TABLE.readAll(snapshot));
    byFeed.forEach(
        (key, rows) -> {
          for (SourceRow row : rows) {
            bySource.computeIfAbsent(row, source -> new ArrayList<>()).add(key);
            byStamp.put(row.stamp(), row);
          }
        });
  }

  /** The feeds that a delivery gave; none unless all of them are still as it left them. */
  List<RowKey> feedsOf(String stamp) {
    SourceRow source = byStamp.get(stamp);
    List<RowKey> feeds = bySource.getOrDefault(source, List.of());
    return source != null && feeds.size() == source.feeds() ? feeds : List.of();
  }

  /** Notes one more source of a feed, and returns them all. */
  List<SourceRow> add(RowKey feed, SourceRow source) {
    Stream<SourceRow> others =
        byFeed.getOrDefault(feed, List.of()).stream()
            .filter(row -> !row.file().equals(source.file()));
    List<SourceRow> rows = Stream.concat(Stream.of(source), others).limit(MOST_PER_FEED).toList();
    byFeed.put(feed, rows);
    return rows;
  }

  /** The feed has changed, so its earlier sources no longer describe it. */
  void forget(RowKey feed) {
    byFeed.remove(feed);
  }

  /** It changes with the reader too, so that a corrected reader corrects its matches. */
  static String stampOf(Delivery delivery, Storage storage) {
    Fingerprint stamp =
        new Fingerprint()
            .add(Build.CURRENT.toString())
            .add(delivery.readerVersion())
            .add(delivery.name());
    for (Path file : delivery.files()) {
      try {
        stamp.add(file.toAbsolutePath().normalize().toString()).add(storage.version(file));
      } catch (IOException e) {
        // A stamp that matches nothing has the file read, and the reader names the fault.
        return DataFile.newStem();
      }
    }
    return stamp.toString();
  }
}
