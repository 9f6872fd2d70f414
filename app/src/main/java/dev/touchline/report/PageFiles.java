package dev.touchline.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.touchline.report.page.Html;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Styles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;

/**
 * The pages in the report's folder. Each opens with a stamp of its input, which shows whether it is
 * up to date.
 */
final class PageFiles {
  private static final String STYLE_SHEET = "touchline.css";
  private static final String DOCTYPE = "<!DOCTYPE html>\n";

  private final Path folder;
  private final Set<String> live = new HashSet<>();

  PageFiles(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    OwnFiles.write(folder.resolve(STYLE_SHEET), Styles.screen());
  }

  /** 32 hexadecimal digits that change when the text does. */
  static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().replace("-", "");
  }

  /** Gives way to an index.html of the user's own. */
  String frontPage() {
    return OwnFiles.isFree(folder.resolve("index.html")) ? "index.html" : "touchline-index.html";
  }

  /** Notes that the report has this page, and tells whether it has to be written. */
  boolean isStale(String file, String stamp) {
    live.add(file);
    byte[] opening = opening(stamp).getBytes(UTF_8);
    try (InputStream page = Files.newInputStream(folder.resolve(file))) {
      return !Arrays.equals(page.readNBytes(opening.length), opening);
    } catch (IOException absentOrUnreadable) {
      return true;
    }
  }

  /** Several threads may write at once. */
  Path write(String file, String stamp, Page page, Links links) {
    return OwnFiles.write(
        folder.resolve(file),
        opening(stamp) + Html.linked(page, links, STYLE_SHEET).substring(DOCTYPE.length()));
  }

  /** Removes our pages of teams, matches and seasons that have left the workspace. */
  void deleteOthers() throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (FileLinks.isNamedAsOurs(name) && !live.contains(name)) {
          OwnFiles.deleteIfOurs(file);
        }
      }
    }
  }

  private static String opening(String stamp) {
    return DOCTYPE + "<!-- Input " + stamp + " -->\n";
  }
}
