package dev.touchline.store;

import java.io.IOException;
import java.nio.file.Path;

/** A workspace folder on another file system. Files are named by their path from that folder. */
public interface Remote {
  boolean exists(String file) throws IOException;

  long size(String file) throws IOException;

  void download(String file, Path target) throws IOException;

  void upload(Path source, String file) throws IOException;

  /** Puts a file in the place of another, in one step where the file system can. */
  void rename(String file, String target) throws IOException;
}
