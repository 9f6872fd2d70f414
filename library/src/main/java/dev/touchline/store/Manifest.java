package dev.touchline.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.Serializable;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The list of a workspace's live files. Replacing it is the one step that changes a workspace.
 *
 * @param version of the stored format
 * @param revision rises when matches or saved tables change, and not when a result is kept
 * @param files the oldest first
 * @param feeds for each stem of files with feeds' rows, the feeds that those files hold
 */
public record Manifest(
    int version, long revision, List<DataFile> files, Map<String, List<RowKey>> feeds)
    implements Serializable {
  static final int FORMAT_VERSION = 2;
  static final Manifest EMPTY = new Manifest(FORMAT_VERSION, 0, List.of(), Map.of());

  public Manifest {
    files = List.copyOf(files);
    feeds = new TreeMap<>(feeds);
    feeds.keySet().retainAll(files.stream().map(DataFile::stem).collect(toSet()));
  }

  public Map<String, List<DataFile>> tables() {
    return new TreeMap<>(files.stream().collect(groupingBy(DataFile::table)));
  }

  public List<DataFile> files(String table) {
    return files.stream().filter(file -> file.table().equals(table)).toList();
  }

  /** The feeds that a file holds rows of; none for a saved table or a kept result. */
  public List<RowKey> feedsIn(DataFile file) {
    return feeds.getOrDefault(file.stem(), List.of());
  }

  /** The files that hold rows of any of these feeds. */
  List<DataFile> filesHolding(Collection<RowKey> keys) {
    Set<RowKey> wanted = new HashSet<>(keys);
    Set<String> stems = new HashSet<>(feeds.keySet());
    stems.removeIf(
        stem -> feeds.getOrDefault(stem, List.of()).stream().noneMatch(wanted::contains));
    return files.stream().filter(file -> stems.contains(file.stem())).toList();
  }

  /** With the other's files added, whose account of a stem's feeds stands. */
  public Manifest plus(Manifest other) {
    Map<String, List<RowKey>> allFeeds = new TreeMap<>(feeds);
    allFeeds.putAll(other.feeds);
    return new Manifest(
        version, revision, Stream.concat(files.stream(), other.files.stream()).toList(), allFeeds);
  }

  /** With files added that share a stem and hold the rows of these feeds. */
  public Manifest plus(List<DataFile> added, List<RowKey> held) {
    return added.isEmpty()
        ? this
        : plus(
            new Manifest(
                version,
                0,
                added,
                held.isEmpty() ? Map.of() : Map.of(added.get(0).stem(), List.copyOf(held))));
  }

  public Manifest without(Predicate<DataFile> dropped) {
    return new Manifest(version, revision, files.stream().filter(dropped.negate()).toList(), feeds);
  }

  /** With a table's files replaced by the other's. */
  public Manifest withTable(String table, Manifest other) {
    Predicate<DataFile> ofTable = file -> file.table().equals(table);
    return without(ofTable).plus(other.without(ofTable.negate()));
  }

  public Manifest revised() {
    return new Manifest(version, revision + 1, files, feeds);
  }
}
