package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** Which Touchline this is. Another build writes the pages, and reads unchanged files, again. */
public record Build(String version, String time) {
  public static final Build CURRENT = read();

  private static Build read() {
    try (InputStream in = requireNonNull(Build.class.getResourceAsStream("build.properties"))) {
      Properties properties = new Properties();
      properties.load(in);
      return new Build(properties.getProperty("version", ""), properties.getProperty("built", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
