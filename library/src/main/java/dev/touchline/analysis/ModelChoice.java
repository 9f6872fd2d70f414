package dev.touchline.analysis;

import dev.touchline.analysis.ModelFitting.Fit;
import dev.touchline.match.RefusedException;
import dev.touchline.models.ModelFile;
import dev.touchline.models.ModelFormat;
import dev.touchline.models.Models;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Which models a workspace uses. Open it again to see a change. */
public final class ModelChoice {
  private static final long LARGEST_FILE_BYTES = 16 << 20;

  private final Workspace workspace;

  /** A model that can be used: the shipped one of its kind, or the user's own. */
  public record Entry(ModelFile<?> file, boolean shipped, boolean inUse) {}

  public ModelChoice(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Those that a study can use, which leaves out a user's that saw later matches. */
  public static List<Entry> list(Study study) {
    return list(study.baseline().models());
  }

  public static List<Entry> list(Models models) {
    List<Entry> entries = new ArrayList<>();
    for (ModelKind<?> kind : ModelKinds.ALL) {
      boolean own = models.usesOwn(kind.format());
      kind.format().shipped().ifPresent(file -> entries.add(new Entry(file, true, !own)));
      models.own(kind.format()).ifPresent(file -> entries.add(new Entry(file, false, own)));
    }
    return entries;
  }

  /** Makes these the workspace's own models, and uses them. */
  public void use(List<Fit> fits) {
    Map<String, String> files = new TreeMap<>();
    fits.forEach(fit -> files.put(fit.format().kind(), fit.file()));
    Models.save(workspace, files, true);
  }

  /** Does the same with files that were fitted elsewhere. One that is refused stops them all. */
  public void useFiles(List<Path> paths) {
    Map<String, String> files = new TreeMap<>();
    for (Path path : paths) {
      String json = textOf(path);
      String kind = ModelFormat.Heading.of(json, path.toString()).kind();
      ModelKinds.ALL.stream()
          .filter(known -> known.name().equals(kind))
          .findFirst()
          .orElseThrow(() -> new RefusedException(path + " holds no kind of model that is known."))
          .format()
          .read(json, path.toString());
      files.put(kind, json);
    }
    Models.save(workspace, files, true);
  }

  private static String textOf(Path path) {
    try {
      if (!Files.isRegularFile(path)) {
        throw new RefusedException("There is no file " + path + ".");
      }
      if (Files.size(path) > LARGEST_FILE_BYTES) {
        throw new RefusedException(path + " is not a model file, which is JSON of at most 16 MB.");
      }
      return Files.readString(path).replaceFirst("^\uFEFF", "");
    } catch (IOException e) {
      throw new RefusedException(path + " cannot be read as UTF-8 text.", e);
    }
  }

  /** Goes back to the shipped models of some kinds, or of all. The user's own are kept. */
  public void useShipped(List<String> kinds) {
    Models.save(workspace, ownFiles(kinds), false);
  }

  /** Uses the user's own models again, of some kinds or of all. */
  public void useOwn(List<String> kinds) {
    Map<String, String> files = ownFiles(kinds);
    if (files.isEmpty() || !files.keySet().containsAll(kinds)) {
      throw new RefusedException("The workspace has no such model of its own. See `models fit`.");
    }
    Models.save(workspace, files, true);
  }

  private Map<String, String> ownFiles(List<String> kinds) {
    Models models = Models.of(workspace);
    Map<String, String> files = new TreeMap<>();
    for (ModelKind<?> kind : ModelKinds.named(kinds)) {
      models.ownText(kind.format()).ifPresent(json -> files.put(kind.name(), json));
    }
    return files;
  }
}
