package dev.touchline.results;

import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchId;
import dev.touchline.match.RefusedException;
import dev.touchline.table.Table;
import dev.touchline.workspace.Sql;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Results for other programs: as SQL views, and as a folder of Parquet files. */
public final class Export {
  private Export() {}

  /**
   * Runs a query over the stored tables and the results, both cut to the study's scope. Only the
   * results that it names are worked out.
   */
  public static Table query(Workspace workspace, Study study, String query, Request request) {
    Set<String> words = Set.copyOf(List.of(query.toLowerCase(Locale.ROOT).split("\\W+")));
    Map<String, Table> views = new LinkedHashMap<>();
    Results.byView()
        .forEach(
            (view, result) ->
                views.put(
                    view,
                    isNamed(view, words, query) && result.needs().areMetBy(study)
                        ? result.table(study, request)
                        : result.heading()));
    Optional<List<MatchId>> feeds =
        study.scope().equals(Scope.ALL)
            ? Optional.empty()
            : Optional.of(
                study.matches().stream()
                    .flatMap(match -> workspace.idsOf(match).stream())
                    .toList());
    return Sql.query(workspace, feeds, views, query);
  }

  /** The result called "join" can only be named in quotes. */
  private static boolean isNamed(String view, Set<String> words, String query) {
    return view.equals("join")
        ? query.toLowerCase(Locale.ROOT).contains("\"join\"")
        : words.contains(view);
  }

  /**
   * Writes each result that the matches in scope allow as VIEW.parquet.
   *
   * @return the files
   */
  public static List<Path> toFolder(Study study, Path folder, Request request) throws IOException {
    Files.createDirectories(folder);
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, Result<?>> view : Results.byView().entrySet()) {
      Path file = folder.resolve(view.getKey() + ".parquet");
      Sql.writeParquet(tableOrHeading(view.getValue(), study, request), file);
      files.add(file);
    }
    return files;
  }

  /** A result that cannot be had is written with no rows, so that no earlier export's stays. */
  private static Table tableOrHeading(Result<?> result, Study study, Request request) {
    try {
      return result.needs().areMetBy(study) ? result.table(study, request) : result.heading();
    } catch (RefusedException refusal) {
      request.remark(result.name() + " has no rows: " + refusal.getMessage());
      return result.heading();
    }
  }
}
