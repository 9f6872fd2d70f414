package dev.touchline.store;

import dev.touchline.match.RefusedException;
import dev.touchline.store.DataFile.Checksum;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/**
 * A {@link Manifest} as {@code manifest.json} holds it. Format 1 has the first three fields only.
 *
 * @param tables each table's files, which is all that an outside reader needs
 * @param checksums by file, the oldest first
 * @param seal a fingerprint of the other fields, since a flipped bit could hide a table or a feed
 */
record ManifestFile(
    int formatVersion,
    long revision,
    @Nullable Map<String, List<String>> tables,
    @Nullable Map<String, Checksum> checksums,
    @Nullable Map<String, List<RowKey>> feeds,
    @Nullable String seal) {
  private static final Pattern DATA_FILE = Pattern.compile("tables/(\\w+)/(\\w+)\\.parquet");
  private static final JsonMapper JSON =
      JsonMapper.builder().propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE).build();

  static byte[] toJson(Manifest manifest) {
    Map<String, Checksum> checksums = new LinkedHashMap<>();
    manifest.files().forEach(file -> checksums.put(file.path(), file.checksum()));
    return JSON.writeValueAsBytes(
        new ManifestFile(
            manifest.version(),
            manifest.revision(),
            pathsByTable(manifest),
            checksums,
            manifest.feeds(),
            sealOf(manifest)));
  }

  static Manifest read(byte[] bytes, Path file) {
    try {
      JsonNode json = JSON.readTree(bytes);
      int version = json.path("format_version").asInt(0);
      if (version > Manifest.FORMAT_VERSION) {
        throw new RefusedException(
            "%s has format version %s, and this Touchline reads up to %s. Use a newer Touchline."
                .formatted(file, version, Manifest.FORMAT_VERSION));
      }
      if (version < 1) {
        throw damaged(file, "it is not the manifest of a Touchline workspace");
      }
      return JSON.treeToValue(json, ManifestFile.class).verified(file);
    } catch (JacksonException e) {
      throw damaged(file, "it is not whole JSON of the right form");
    }
  }

  private Manifest verified(Path file) {
    if (tables == null) {
      throw damaged(file, "it lists no tables");
    }
    List<DataFile> files = new ArrayList<>();
    if (checksums == null) {
      tables.values().stream()
          .flatMap(List::stream)
          .forEach(path -> files.add(dataFile(path, Checksum.LOST, file)));
    } else {
      checksums.forEach((path, checksum) -> files.add(dataFile(path, checksum, file)));
    }
    Manifest manifest =
        new Manifest(formatVersion, revision, files, feeds == null ? Map.of() : feeds);
    boolean sealed = formatVersion > 1 || seal != null || checksums != null;
    if (sealed && !(sealOf(manifest).equals(seal) && pathsByTable(manifest).equals(tables))) {
      throw damaged(file, "it is not as Touchline wrote it");
    }
    return manifest;
  }

  private static DataFile dataFile(String path, Checksum checksum, Path manifest) {
    Matcher parts = DATA_FILE.matcher(path);
    if (!parts.matches()) {
      throw damaged(manifest, "it lists " + path + ", which is not a data file");
    }
    return new DataFile(parts.group(1), parts.group(2), checksum);
  }

  private static Map<String, List<String>> pathsByTable(Manifest manifest) {
    Map<String, List<String>> paths = new TreeMap<>();
    for (DataFile file : manifest.files()) {
      paths.computeIfAbsent(file.table(), table -> new ArrayList<>()).add(file.path());
    }
    return paths;
  }

  private static String sealOf(Manifest manifest) {
    Fingerprint print = new Fingerprint().add(manifest.version()).add(manifest.revision());
    for (DataFile file : manifest.files()) {
      print.add(file.path()).add(file.checksum().bytes()).add("" + file.checksum().crc32c());
    }
    manifest
        .feeds()
        .forEach(
            (stem, keys) -> {
              print.add(stem);
              keys.forEach(key -> print.add(key.vendor()).add(key.matchId()).add(key.feed()));
            });
    return print.toString();
  }

  private static RefusedException damaged(Path file, String why) {
    return new RefusedException(
        "%s is damaged: %s. Copy %s, which lies beside it, over it."
            .formatted(file, why, Folder.SPARE_MANIFEST));
  }
}
