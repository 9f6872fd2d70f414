package dev.touchline.workspace;

import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.source.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which files the stored feeds came from, so that unchanged files are not read a second time. */
final class Sources {
  static final KeyedTable<SourceRow> TABLE = new KeyedTable<>(FeedChange.SOURCES, SourceRow.class);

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

  /** The deliveries that need reading. Each of the others claims the feeds that it once gave. */
  List<Delivery> unread(List<Delivery> deliveries, Storage storage, Claims claims) {
    List<Delivery> unread = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      String stamp = stampOf(delivery, storage);
      List<RowKey> stored = feedsByStamp.get(stamp);
      if (stored != null
          && stored.size() == countByStamp.getOrDefault(stamp, 0)
          && stored.stream().allMatch(key -> claims.isIntact(key))) {
        stored.forEach(key -> claims.stakeStored(key, delivery.name()));
      } else {
        unread.add(delivery);
      }
    }
    return unread;
  }

  /** A new build reads everything again, so that a mended reader mends its matches. */
  static String stampOf(Delivery delivery, Storage storage) {
    Fingerprint stamp = new Fingerprint().add(Build.CURRENT.toString()).add(delivery.name());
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
