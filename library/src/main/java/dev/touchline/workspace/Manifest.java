package dev.touchline.workspace;

import dev.touchline.match.RefusedException;
import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * The list of a workspace's live files. Replacing it is the one step that changes a workspace.
 *
 * @param revision rises when matches or saved tables change, and not when a result is kept
 * @param tables each table's files, as paths from the workspace's folder
 * @param recipes for each table of kept results, how they were computed
 */
record Manifest(long revision, Map<String, List<String>> tables, Map<String, String> recipes)
    implements Serializable {
  private static final int FORMAT_VERSION = 2;
  static final Manifest EMPTY = new Manifest(0, Map.of(), Map.of());

  private static final Pattern DATA_FILE = Pattern.compile("tables/\\w+/\\w+\\.parquet");
  private static final JsonFactory JSON = new JsonFactory();

  List<String> files(String table) {
    return tables.getOrDefault(table, List.of());
  }

  Manifest withFiles(String table, List<String> files) {
    Map<String, List<String>> changed = new TreeMap<>(tables);
    changed.put(table, List.copyOf(files));
    changed.values().removeIf(List::isEmpty);
    return new Manifest(revision, changed, recipes);
  }

  /** With the other's files added to each table. */
  Manifest plus(Manifest other) {
    Manifest sum = this;
    for (String table : other.tables.keySet()) {
      sum =
          sum.withFiles(
              table, Stream.concat(files(table).stream(), other.files(table).stream()).toList());
    }
    return sum;
  }

  Manifest withRecipe(String table, String recipe) {
    Map<String, String> changed = new TreeMap<>(recipes);
    changed.put(table, recipe);
    return new Manifest(revision, tables, changed);
  }

  Manifest revised() {
    return new Manifest(revision + 1, tables, recipes);
  }

  static Manifest read(Path file) {
    try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), file)) {
      long revision = -1;
      Map<String, List<String>> tables = new TreeMap<>();
      Map<String, String> recipes = new TreeMap<>();
      json.nextToken();
      for (String field = json.nextName(); field != null; field = json.nextName()) {
        json.nextToken();
        switch (field) {
          case "format_version" -> requireKnownVersion(json.getIntValue(), file);
          case "revision" -> revision = json.getLongValue();
          case "tables" -> readTables(json, tables, file);
          case "recipes" -> readRecipes(json, recipes);
          default -> json.skipChildren();
        }
      }
      if (revision < 0) {
        throw new RefusedException(file + " is not the manifest of a Touchline workspace");
      }
      return new Manifest(revision, tables, recipes);
    } catch (JacksonException e) {
      throw new RefusedException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
  }

  private static void requireKnownVersion(int version, Path file) {
    if (version > FORMAT_VERSION) {
      throw new RefusedException(
          "%s has format version %s, and this Touchline reads up to %s. Use a newer Touchline."
              .formatted(file, version, FORMAT_VERSION));
    }
  }

  private static void readTables(JsonParser json, Map<String, List<String>> tables, Path file) {
    for (String table = json.nextName(); table != null; table = json.nextName()) {
      List<String> files = new ArrayList<>();
      json.nextToken();
      while (json.nextToken() == JsonToken.VALUE_STRING) {
        String path = json.getString();
        if (!DATA_FILE.matcher(path).matches()) {
          throw new RefusedException(file + " lists " + path + ", which is not a data file");
        }
        files.add(path);
      }
      tables.put(table, List.copyOf(files));
    }
  }

  private static void readRecipes(JsonParser json, Map<String, String> recipes) {
    for (String table = json.nextName(); table != null; table = json.nextName()) {
      recipes.put(table, json.nextStringValue());
    }
  }

  byte[] toJson() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), out)) {
      json.writeStartObject();
      json.writeNumberProperty("format_version", FORMAT_VERSION);
      json.writeNumberProperty("revision", revision);
      json.writeObjectPropertyStart("tables");
      tables.forEach(
          (table, files) ->
              json.writeName(table).writeArray(files.toArray(String[]::new), 0, files.size()));
      json.writeEndObject();
      json.writeObjectPropertyStart("recipes");
      recipes.forEach(json::writeStringProperty);
      json.writeEndObject();
      json.writeEndObject();
    }
    return out.toByteArray();
  }
}
