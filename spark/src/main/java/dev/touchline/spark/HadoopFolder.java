package dev.touchline.spark;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.touchline.store.Remote;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** A workspace folder on one of Hadoop's file systems. */
final class HadoopFolder implements Remote {
  private final Path root;
  private final FileSystem files;

  HadoopFolder(Path root, Configuration configuration) throws IOException {
    FileSystem system = root.getFileSystem(configuration);
    // On a plain disk Hadoop would add checksum files, which other writers do not keep up.
    this.files = system instanceof LocalFileSystem local ? local.getRaw() : system;
    this.root = files.makeQualified(root);
  }

  @Override
  public boolean exists(String file) throws IOException {
    return files.exists(new Path(root, file));
  }

  @Override
  public long size(String file) throws IOException {
    return files.getFileStatus(new Path(root, file)).getLen();
  }

  @Override
  public void download(String file, java.nio.file.Path target) throws IOException {
    Files.createDirectories(target.resolveSibling(""));
    try (InputStream bytes = files.open(new Path(root, file))) {
      Files.copy(bytes, target, REPLACE_EXISTING);
    }
  }

  @Override
  public void upload(java.nio.file.Path source, String file) throws IOException {
    try (OutputStream bytes = files.create(new Path(root, file))) {
      Files.copy(source, bytes);
    }
  }

  @Override
  public void rename(String file, String target) throws IOException {
    FileContext.getFileContext(root.toUri(), files.getConf())
        .rename(new Path(root, file), new Path(root, target), Options.Rename.OVERWRITE);
  }

  @Override
  public String toString() {
    return root.toString();
  }
}
