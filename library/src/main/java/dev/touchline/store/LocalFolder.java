package dev.touchline.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.touchline.match.RefusedException;
import dev.touchline.workspace.WorkspaceException;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A workspace on this machine's disk, which commits under a lock and sweeps up old files. */
public final class LocalFolder implements Folder {
  /** How long an unlisted file stays, for whoever is still reading it or about to commit it. */
  private static final Duration GRACE = Duration.ofHours(1);

  /** The operating system's lock keeps out other processes only; this keeps out other threads. */
  private static final Object COMMITTING = new Object();

  private static final Pattern OUR_FILE_NAME = Pattern.compile("[0-9a-f]{32}\\.parquet");

  private final Path root;

  /** The manifest last seen, since it is asked for far more often than it changes. */
  private volatile @Nullable Parsed parsed;

  private record Parsed(ByteBuffer json, Manifest manifest) {}

  LocalFolder(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  public static boolean isWorkspace(Path root) {
    return Files.exists(new LocalFolder(root).manifestFile());
  }

  public static Folder open(Path root) {
    if (!isWorkspace(root)) {
      if (Files.exists(root.resolve(SPARE_MANIFEST))) {
        throw lostManifest(root);
      }
      throw new RefusedException(
          "There is no workspace at " + root + ". Import some matches, or name another with -w.");
    }
    LocalFolder folder = new LocalFolder(root);
    boolean stuckInOldFormat =
        !folder.isWritable() && folder.manifest().version() < Manifest.FORMAT_VERSION;
    return stuckInOldFormat ? new ReadOnlyFolder(folder) : folder;
  }

  public static LocalFolder openOrCreate(Path root) {
    LocalFolder folder = new LocalFolder(root);
    if (folder.locked(folder::begin).version() < Manifest.FORMAT_VERSION) {
      folder.commit(new Migration());
    }
    return folder;
  }

  /** Reading an existing manifest refuses a newer format before anything is staged. */
  private Manifest begin() throws IOException {
    if (isWorkspace(root)) {
      return manifest();
    }
    if (Files.exists(root.resolve("tables"))) {
      throw lostManifest(root);
    }
    publish(Manifest.EMPTY);
    return Manifest.EMPTY;
  }

  static RefusedException lostManifest(Object place) {
    return new RefusedException(
        place
            + " has tables but no manifest.json. Restore it from manifest.spare or a backup, or choose another folder.");
  }

  @Override
  public Path root() {
    return root;
  }

  @Override
  public boolean isWritable() {
    return Files.isWritable(root);
  }

  @Override
  public Manifest manifest() {
    try {
      byte[] json = Files.readAllBytes(manifestFile());
      Parsed known = parsed;
      if (known == null || !known.json.equals(ByteBuffer.wrap(json))) {
        known = new Parsed(ByteBuffer.wrap(json), ManifestFile.read(json, manifestFile()));
        parsed = known;
      }
      return known.manifest;
    } catch (IOException e) {
      throw new WorkspaceException("Cannot read the workspace " + root + ": " + e, e);
    }
  }

  @Override
  public Path resolve(DataFile file) {
    return root.resolve(file.path());
  }

  @Override
  public DataFile stage(String table, String stem, Writer writer) {
    Path file = root.resolve(DataFile.path(table, stem));
    try {
      Files.createDirectories(root.resolve("tables").resolve(table));
      writer.writeTo(file);
      force(file);
      return new DataFile(table, stem, DataFile.Checksum.of(file));
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  @Override
  public Manifest commit(StagedChange change) {
    return locked(
        () -> {
          Manifest before = manifest();
          Manifest after = change.applyTo(new Snapshot(this, before));
          Set<Path> retired = liveFiles(before);
          for (DataFile file : after.files()) {
            if (!retired.remove(resolve(file)) && !file.isLost() && !Files.exists(resolve(file))) {
              throw new IOException(resolve(file) + " was removed before it could be committed");
            }
          }
          Instant now = Instant.now();
          for (Path file : retired) {
            if (Files.exists(file)) {
              Files.setLastModifiedTime(file, FileTime.from(now));
            }
          }
          publish(after);
          sweep(liveFiles(after), now.minus(GRACE));
          return after;
        });
  }

  private Manifest locked(Step step) {
    synchronized (COMMITTING) {
      try {
        Files.createDirectories(root);
        try (FileChannel lock = FileChannel.open(root.resolve(LOCK), CREATE, WRITE)) {
          lock.lock();
          return step.run();
        }
      } catch (IOException e) {
        throw cannotWrite(e);
      }
    }
  }

  private void publish(Manifest manifest) throws IOException {
    Path next = root.resolve(NEXT_MANIFEST);
    byte[] json = ManifestFile.toJson(manifest);
    Files.write(next, json);
    force(next);
    Files.move(next, manifestFile(), ATOMIC_MOVE);
    parsed = new Parsed(ByteBuffer.wrap(json), manifest);
    Files.write(root.resolve(SPARE_MANIFEST), json);
  }

  private Set<Path> liveFiles(Manifest manifest) {
    return manifest.files().stream().map(this::resolve).collect(toCollection(HashSet::new));
  }

  private void sweep(Set<Path> live, Instant cutOff) throws IOException {
    Path tables = root.resolve("tables");
    if (!Files.isDirectory(tables)) {
      return;
    }
    // java.io.File, because another writer's failed file may vanish while we look.
    for (File table : requireNonNull(tables.toFile().listFiles(File::isDirectory))) {
      for (File file : requireNonNull(table.listFiles())) {
        boolean ours = OUR_FILE_NAME.matcher(file.getName()).matches();
        if (ours && !live.contains(file.toPath()) && file.lastModified() < cutOff.toEpochMilli()) {
          Files.deleteIfExists(file.toPath());
        }
      }
      if (table.getName().startsWith(DataFile.KEPT_PREFIX)
          && table.lastModified() < cutOff.toEpochMilli()) {
        // The folder of a recipe that is no longer kept. This fails unless it is empty.
        table.delete();
      }
    }
  }

  private static void force(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, WRITE)) {
      channel.force(true);
    }
  }

  private Path manifestFile() {
    return root.resolve(MANIFEST);
  }

  public WorkspaceException cannotWrite(IOException cause) {
    String why =
        cause instanceof AccessDeniedException
            ? "it is read-only for this user."
            : cause.toString();
    return new WorkspaceException("Cannot write to the workspace " + root + ": " + why, cause);
  }

  private interface Step {
    Manifest run() throws IOException;
  }
}
