package dev.touchline.ingest;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.touchline.store.LocalFolder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Lets one import at a time into a workspace. Each judges its feeds against those stored when it
 * began, so two at once could give one id to two matches. Readers and edits do not wait for it.
 */
final class ImportLock {
  private static final String FILE = "import.lock";

  /** The operating system's lock keeps out other processes only; these keep out other threads. */
  private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

  private ImportLock() {}

  static void holding(LocalFolder folder, Runnable work) {
    try {
      Path root = folder.root().toRealPath();
      synchronized (MONITORS.computeIfAbsent(root, any -> new Object())) {
        try (FileChannel channel = FileChannel.open(root.resolve(FILE), CREATE, WRITE)) {
          channel.lock();
          work.run();
        }
      }
    } catch (IOException e) {
      throw folder.cannotWrite(e);
    }
  }
}
