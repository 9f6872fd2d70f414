package dev.touchline.spark;

import dev.touchline.vendor.Survey;
import dev.touchline.vendor.VendorFiles;
import dev.touchline.vendor.source.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;

/** Vendor files on one of Hadoop's file systems, each named by its path there. */
final class HadoopStorage implements Storage {
  private final FileSystem files;
  private final Path scratch;
  private final Map<Path, FileStatus> statuses = new ConcurrentHashMap<>();
  private final Map<Path, Path> copies = new HashMap<>();

  HadoopStorage(FileSystem files, Path scratch) {
    this.files = files;
    this.scratch = scratch;
  }

  /** Finds the matches under files and folders, as an import on one machine does. */
  Survey survey(List<Path> paths) throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path path : paths) {
      collect(status(path), found);
    }
    return VendorFiles.survey(this, found.stream().distinct().toList(), paths);
  }

  private void collect(FileStatus status, List<Path> found) throws IOException {
    if (status.isFile()) {
      Path file = nameOf(status.getPath());
      statuses.put(file, status);
      found.add(file);
      return;
    }
    FileStatus[] members =
        files.listStatus(status.getPath(), member -> !VendorFiles.isHidden(member.getName()));
    if (Arrays.stream(members)
        .noneMatch(member -> member.getPath().getName().equals(VendorFiles.WORKSPACE_LOCK))) {
      Arrays.sort(members);
      for (FileStatus member : members) {
        collect(member, found);
      }
    }
  }

  static Path nameOf(org.apache.hadoop.fs.Path path) {
    return Path.of(path.toUri().getPath());
  }

  @Override
  public long size(Path file) {
    try {
      return status(file).getLen();
    } catch (IOException e) {
      return 0;
    }
  }

  @Override
  public InputStream open(Path file) throws IOException {
    return files.open(status(file).getPath());
  }

  @Override
  public synchronized Path onDisk(Path file) throws IOException {
    if (files.getUri().getScheme().equals("file")) {
      return file;
    }
    Path copy = copies.get(file);
    if (copy == null) {
      copy = scratch.resolve("input-" + copies.size());
      try (InputStream bytes = open(file)) {
        Files.copy(bytes, copy, StandardCopyOption.REPLACE_EXISTING);
      }
      copies.put(file, copy);
    }
    return copy;
  }

  @Override
  public String version(Path file) throws IOException {
    FileStatus status = status(file);
    return files.getUri() + " " + status.getLen() + " " + status.getModificationTime();
  }

  private FileStatus status(Path file) throws IOException {
    FileStatus status = statuses.get(file);
    if (status == null) {
      status = files.getFileStatus(new org.apache.hadoop.fs.Path(null, null, file.toString()));
      statuses.put(file, status);
    }
    return status;
  }
}
