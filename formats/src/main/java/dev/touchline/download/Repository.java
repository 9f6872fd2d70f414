package dev.touchline.download;

import dev.touchline.match.RefusedException;
import dev.touchline.vendor.source.Node;
import dev.touchline.vendor.source.Source;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Git repository's files, served over HTTP and copied into a folder whole or not at all. */
public final class Repository {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final long LARGEST_FILE = 2L << 30;
  private static final int LARGEST_POINTER = 1024;
  private static final Pattern LFS_POINTER =
      Pattern.compile("version https://git-lfs\\S+\\s+oid \\S+\\s+size (\\d{1,18})\\s*");
  private static final int OK = 200;
  private static final int NOT_FOUND = 404;

  private final String files;
  private final String largeFiles;
  private final Path folder;
  private final HttpClient client =
      HttpClient.newBuilder()
          .followRedirects(HttpClient.Redirect.NORMAL)
          .connectTimeout(PATIENCE)
          .build();

  /**
   * A repository at two addresses, each of its top folder.
   *
   * @param largeFiles where the contents of files kept in Git LFS are
   */
  public Repository(URI files, URI largeFiles, Path folder) {
    this.files = base(files);
    this.largeFiles = base(largeFiles);
    this.folder = folder;
  }

  /** The master branch of "owner/name" on GitHub. */
  public static Repository onGitHub(String name, Path folder) {
    return new Repository(
        URI.create("https://raw.githubusercontent.com/" + name + "/master"),
        URI.create("https://media.githubusercontent.com/media/" + name + "/master"),
        folder);
  }

  private static String base(URI address) {
    if (address.getHost() == null
        || !Set.of("http", "https").contains(String.valueOf(address.getScheme()))) {
      throw new RefusedException(address + " is not an http or https address");
    }
    return address.toString().replaceFirst("/*$", "/data/");
  }

  /** Copies a file from under the data folder unless it is here already; false if there is none. */
  boolean copy(String path) {
    return Files.isRegularFile(folder.resolve(path)) || refresh(path);
  }

  /** Copies a list that may have grown since last time, and reads it. */
  Node index(String path) {
    if (!refresh(path)) {
      throw new RefusedException(files + path + " does not exist");
    }
    return Node.read(Source.of(folder.resolve(path)));
  }

  private boolean refresh(String path) {
    Path target = folder.resolve(path);
    // Hidden, so that an import never meets it, even if this process is killed.
    Path partial = target.resolveSibling("." + UUID.randomUUID() + ".part");
    try {
      Files.createDirectories(target.getParent());
      try {
        boolean found = fetch(files + path, partial) && resolvePointer(path, partial);
        if (found) {
          Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        }
        return found;
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new RefusedException(target + " cannot be written: " + e, e);
    }
  }

  /** Replaces a Git LFS pointer by the file that it stands for. */
  private boolean resolvePointer(String path, Path file) throws IOException {
    if (Files.size(file) > LARGEST_POINTER) {
      return true;
    }
    Matcher pointer = LFS_POINTER.matcher(Files.readString(file, StandardCharsets.ISO_8859_1));
    if (!pointer.matches()) {
      return true;
    }
    Files.delete(file);
    boolean found = fetch(largeFiles + path, file);
    if (found && Files.size(file) != Long.parseLong(pointer.group(1))) {
      throw new RefusedException(
          largeFiles
              + path
              + " is not the "
              + pointer.group(1)
              + " bytes that its Git LFS pointer states");
    }
    return found;
  }

  private boolean fetch(String address, Path file) {
    var response =
        client.sendAsync(
            HttpRequest.newBuilder(URI.create(address)).build(),
            HttpResponse.BodyHandlers.ofFile(file));
    try {
      int status = await(response, address, file).statusCode();
      if (status != OK && status != NOT_FOUND) {
        throw new RefusedException(address + " answered with HTTP status " + status);
      }
      return status == OK;
    } catch (ExecutionException e) {
      throw new RefusedException(
          address
              + " could not be fetched whole ("
              + e.getCause()
              + "). Run the command again to go on from here.",
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new RefusedException("The download was interrupted", e);
    } finally {
      response.cancel(true);
    }
  }

  /** Waits for as long as the file keeps growing; the client itself has no limit on a body. */
  private static <T> T await(CompletableFuture<T> response, String address, Path file)
      throws ExecutionException, InterruptedException {
    long size = 0;
    for (int idle = 0; idle < PATIENCE.toSeconds() && size <= LARGEST_FILE; ) {
      try {
        return response.get(1, TimeUnit.SECONDS);
      } catch (TimeoutException stillComing) {
        long now = file.toFile().length();
        idle = now > size ? 0 : idle + 1;
        size = now;
      }
    }
    throw new RefusedException(
        address
            + (size > LARGEST_FILE
                ? " is larger than the limit of 2 GB"
                : " sent nothing for " + PATIENCE.toSeconds() + " s"));
  }
}
