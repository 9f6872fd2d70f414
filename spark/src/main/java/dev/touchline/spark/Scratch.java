package dev.touchline.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.fs.FileUtil;

/** A local folder that lasts as long as one task or job. */
record Scratch(Path folder) implements AutoCloseable {
  static Scratch create() throws IOException {
    return new Scratch(Files.createTempDirectory("touchline"));
  }

  @Override
  public void close() {
    FileUtil.fullyDelete(folder.toFile());
  }
}
