package dev.touchline.workspace;

import dev.touchline.vendor.Delivery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Which files the stored feeds came from, so that unchanged files are not read a second time. */
final class Sources {
  static final KeyedTable<SourceRow> TABLE = new KeyedTable<>("sources", SourceRow.class);

  /**
   * @param stamp changes when any of the delivery's files does
   * @param feeds how many feeds the delivery gave
   */
  record SourceRow(String file, String stamp, int feeds) {}

  private final Map<String, List<RowKey>> feedsByStamp = new HashMap<>();
  private final Map<String, Integer> countByStamp = new HashMap<>();

  Sources(Snapshot snapshot) {
    TABLE
        .readAll(snapshot)
        .forEach(
            (key, rows) -> {
              SourceRow row = rows.get(0);
              feedsByStamp.computeIfAbsent(row.stamp, stamp -> new ArrayList<>()).add(key);
              countByStamp.put(row.stamp, row.feeds);
            });
  }

  /** The feeds of a delivery, provided that all of them are still stored as it gave them. */
  Optional<List<RowKey>> storedFeeds(String stamp) {
    return Optional.ofNullable(feedsByStamp.get(stamp))
        .filter(feeds -> feeds.size() == countByStamp.getOrDefault(stamp, 0));
  }

  /** Copying tools preserve a file's size and date, but cannot preserve its Unix change time. */
  static String stampOf(Delivery delivery) {
    Fingerprint stamp = new Fingerprint().add(Build.CURRENT.toString());
    for (Path file : delivery.files()) {
      boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
      try {
        Map<String, Object> attributes =
            Files.readAttributes(
                file, unix ? "unix:size,lastModifiedTime,ctime" : "size,lastModifiedTime");
        stamp
            .add(file.toAbsolutePath().normalize().toString())
            .add(new TreeMap<>(attributes).toString());
      } catch (IOException e) {
        // A stamp that matches nothing has the file read, and the reader names the fault.
        return Folder.newStem();
      }
    }
    return stamp.toString();
  }
}
