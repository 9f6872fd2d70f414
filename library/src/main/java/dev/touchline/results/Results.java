package dev.touchline.results;

import dev.touchline.match.RefusedException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Every result. An area's declarations are loaded only when one of its commands is wanted. */
public final class Results {
  private static final List<Area> AREAS =
      List.of(
          new Area(() -> MatchResults.ALL, "matches", "quality", "join"),
          new Area(() -> SpellResults.ALL, "formations"),
          new Area(() -> HabitResults.ALL, "formations"),
          new Area(() -> ChanceResults.ALL, "formations"),
          new Area(() -> WindowResults.ALL, "formations"),
          new Area(() -> SpaceResults.ALL, "space"),
          new Area(() -> WeaknessResults.ALL, "space"),
          new Area(() -> ValueResults.ALL, "values"),
          new Area(() -> ValueBacktestResults.ALL, "backtest"),
          new Area(() -> ModelResults.ALL),
          new Area(() -> TeamworkResults.ALL, "teamwork"),
          new Area(() -> RecruitResults.ALL, "recruit", "backtest"),
          new Area(() -> TeamResults.TEAMS, "teams"),
          new Area(() -> TeamResults.BACKTESTS, "backtest"),
          new Area(() -> FormationBacktestResults.ALL, "backtest"),
          new Area(() -> BacktestResults.ALL, "backtest"));

  /** The name of the stored table of feeds, which a result of the same name must not hide. */
  private static final String STORED_MATCHES = "matches";

  /** Some declarations, and the first words of their commands. */
  private record Area(Supplier<List<Result<?>>> results, List<String> commands) {
    Area(Supplier<List<Result<?>>> results, String... commands) {
      this(results, List.of(commands));
    }
  }

  private Results() {}

  public static List<Result<?>> all() {
    return AREAS.stream().flatMap(area -> area.results.get().stream()).toList();
  }

  /** Those whose command begins with a word, such as "teamwork". */
  public static List<Result<?>> under(String word) {
    return AREAS.stream()
        .filter(area -> area.commands.contains(word))
        .flatMap(area -> area.results.get().stream())
        .filter(result -> (result.command() + " ").startsWith(word + " "))
        .toList();
  }

  /** By command, such as "teamwork pairs" or "backtest lineups --rows", or by view. */
  public static Result<?> named(String name) {
    return byView().entrySet().stream()
        .filter(
            view ->
                view.getKey().equals(name)
                    || view.getValue().name().equals(name)
                    || view.getValue().command().equals(name))
        .<Result<?>>map(Map.Entry::getValue)
        .findFirst()
        .orElseThrow(
            () ->
                new RefusedException(
                    "No result is called \""
                        + name
                        + "\". There are: "
                        + String.join(", ", byView().keySet())
                        + "."));
  }

  /** By their names in SQL: "space weak-zones" is space_weak_zones. */
  public static Map<String, Result<?>> byView() {
    Map<String, Result<?>> views = new LinkedHashMap<>();
    Set<String> commands = new HashSet<>();
    for (Result<?> result : all()) {
      String view =
          (commands.add(result.command()) ? result.command() : result.name())
              .replaceAll("[ -]+", "_");
      views.put(view.equals(STORED_MATCHES) ? "match_list" : view, result);
    }
    return views;
  }
}
