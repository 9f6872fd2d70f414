package dev.touchline.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The style sheets and scripts inside the jar. */
public final class Bundled {
  private Bundled() {}

  /** A file that lies in the same package as a class. */
  public static String text(Class<?> neighbour, String file) {
    try (InputStream in = requireNonNull(neighbour.getResourceAsStream(file))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
