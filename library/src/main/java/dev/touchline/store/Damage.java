package dev.touchline.store;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.MatchId;
import java.nio.file.Path;
import java.util.List;

/**
 * A stored file that is not as it was written.
 *
 * @param file its path from the workspace's folder
 * @param fault what is wrong with it, such as "is missing"
 * @param matches those that it holds rows of
 */
public record Damage(String file, Kind kind, String fault, List<MatchId> matches) {
  private static final int MOST_MATCHES_NAMED = 10;

  /** What the file held, which decides how it is mended. */
  public enum Kind {
    MATCHES("Import their files again, or give them up with touchline check --discard."),
    /** What Touchline can work out again. */
    CACHE("It is only a cache, and rebuilds itself."),
    /** What the user gave or had learnt: corrections, a mapping of ids, a library or a model. */
    SAVED_TABLE(
        "Restore it from a backup, or drop it with touchline check --discard and make it again.");

    private final String remedy;

    Kind(String remedy) {
      this.remedy = remedy;
    }

    public String remedy() {
      return remedy;
    }
  }

  static Damage of(DataFile file, String fault, List<RowKey> feeds) {
    Kind kind = file.isCache() ? Kind.CACHE : feeds.isEmpty() ? Kind.SAVED_TABLE : Kind.MATCHES;
    return new Damage(
        file.path(), kind, fault, feeds.stream().map(RowKey::match).distinct().sorted().toList());
  }

  /** For a user whose command needed the file. */
  String describe(Path workspace) {
    String named =
        matches.stream().limit(MOST_MATCHES_NAMED).map(MatchId::id).collect(joining(", "));
    int more = matches.size() - MOST_MATCHES_NAMED;
    String held =
        matches.isEmpty()
            ? ""
            : " It holds the matches %s%s."
                .formatted(named, more > 0 ? " and " + more + " more (see touchline check)" : "");
    return "The workspace is damaged: %s %s.%s %s"
        .formatted(workspace.resolve(file), fault, held, kind.remedy);
  }
}
