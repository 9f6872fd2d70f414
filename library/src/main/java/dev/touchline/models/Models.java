package dev.touchline.models;

import dev.touchline.workspace.SavedTable;
import dev.touchline.workspace.Workspace;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The models in use: for each kind the user's own if it is chosen, else the shipped one. */
public final class Models {
  /** Those that ship with Touchline. */
  public static final Models SHIPPED = new Models(List.of(), null, Map.of());

  private static final SavedTable<Saved> TABLE = new SavedTable<>("models", Saved.class);

  private final List<Saved> saved;
  private final @Nullable LocalDate before;
  private final Map<ModelFormat<?>, Record> substitutes;
  private final Map<ModelFormat<?>, Record> read = new ConcurrentHashMap<>();

  /** A user's model file, as a row of the workspace. */
  record Saved(String kind, boolean chosen, String file) {}

  private Models(
      List<Saved> saved, @Nullable LocalDate before, Map<ModelFormat<?>, Record> substitutes) {
    this.saved = saved;
    this.before = before;
    this.substitutes = substitutes;
  }

  public static Models of(Workspace workspace) {
    List<Saved> saved = workspace.load(TABLE);
    return saved.isEmpty() ? SHIPPED : new Models(saved, null, Map.of());
  }

  /** As of some day: a user's model that saw that day or a later one gives way to the shipped. */
  public Models before(LocalDate day) {
    boolean alike = saved.isEmpty() || (before != null && !before.isAfter(day));
    return alike ? this : new Models(saved, day, substitutes);
  }

  /** With one model replaced, as while it is being fitted or scored. Nothing is stored. */
  public <M extends Record> Models with(ModelFormat<M> format, M model) {
    Map<ModelFormat<?>, Record> more = new HashMap<>(substitutes);
    more.put(format, model);
    return new Models(saved, before, more);
  }

  public <M extends Record> M get(ModelFormat<M> format) {
    Record model = substitutes.get(format);
    return format.type().cast(model != null ? model : read.computeIfAbsent(format, this::load));
  }

  private Record load(ModelFormat<?> format) {
    return (usesOwn(format) ? own(format) : format.shipped())
        .orElseThrow(() -> new IllegalStateException(format.fileName() + " has not been fitted"))
        .model();
  }

  /** The user's own model, chosen or not, unless it is of another version or saw too much. */
  public <M extends Record> Optional<ModelFile<M>> own(ModelFormat<M> format) {
    String source = "The workspace's " + format.fileName();
    return find(format)
        .filter(row -> format.reads(row.file(), source))
        .map(row -> format.read(row.file(), source))
        .filter(file -> before == null || file.origin().endsBefore(before));
  }

  public boolean usesOwn(ModelFormat<?> format) {
    return find(format).filter(Saved::chosen).isPresent() && own(format).isPresent();
  }

  /** The text of the user's own file of this kind, whatever its version. */
  public Optional<String> ownText(ModelFormat<?> format) {
    return find(format).map(Saved::file);
  }

  private Optional<Saved> find(ModelFormat<?> format) {
    return saved.stream().filter(row -> row.kind().equals(format.kind())).findFirst();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Models models
        && saved.equals(models.saved)
        && Objects.equals(before, models.before)
        && substitutes.equals(models.substitutes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(saved, before, substitutes);
  }

  /** Stores files as the user's own, by kind and in one step, to be used or only to be kept. */
  public static void save(Workspace workspace, Map<String, String> files, boolean chosen) {
    List<Saved> rows = new ArrayList<>(workspace.load(TABLE));
    rows.removeIf(row -> files.containsKey(row.kind()));
    files.forEach((kind, file) -> rows.add(new Saved(kind, chosen, file)));
    rows.sort(Comparator.comparing(Saved::kind));
    workspace.save(TABLE, rows);
  }
}
