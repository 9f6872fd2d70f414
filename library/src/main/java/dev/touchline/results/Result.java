package dev.touchline.results;

import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table that Touchline can work out for any study.
 *
 * @param name its command. A further table of one command adds the option that chooses it, as in
 *     "space pressing --by zone"; the first that is declared is the default.
 * @param rows works on one competition at a time; other teams' rows are dropped afterwards
 * @param ranking the column that orders rows from the best; null where they keep their order
 */
public record Result<R>(
    String name,
    String description,
    Needs needs,
    BiFunction<Study, Request, List<R>> rows,
    Columns<R> columns,
    List<Setting<?>> settings,
    @Nullable String ranking,
    Reach reach) {
  /** Which matches go into one answer. */
  public enum Reach {
    /** One competition at a time, and a team's latest season by default. */
    COMPETITION,
    /** A list, of all that a team has played. */
    EVERY_SEASON,
    /** Every competition in scope at once. */
    EVERY_COMPETITION
  }

  public static final Setting<Integer> TOP =
      Setting.count("--top", null, 1, "Only the best N rows.");

  /** A ranked table's flag of enough evidence. Rows without it come last, and not in the top. */
  static final String ESTABLISHED = "established";

  private static final String COMPETITION = "competition";

  public Result {
    settings = List.copyOf(settings);
  }

  static <R> Result<R> of(
      String name,
      String description,
      Needs needs,
      BiFunction<Study, Request, List<R>> rows,
      Columns<R> columns) {
    return new Result<>(
        name, description, needs, rows, columns, List.of(), null, Reach.COMPETITION);
  }

  Result<R> with(Setting<?>... more) {
    return new Result<>(
        name,
        description,
        needs,
        rows,
        columns,
        Stream.concat(settings.stream(), Stream.of(more)).toList(),
        ranking,
        reach);
  }

  /** Highest first, with {@link #TOP}. */
  Result<R> rankedBy(String column) {
    return new Result<>(name, description, needs, rows, columns, settings, column, reach).with(TOP);
  }

  Result<R> inEverySeason() {
    return new Result<>(
        name, description, needs, rows, columns, settings, ranking, Reach.EVERY_SEASON);
  }

  Result<R> acrossCompetitions() {
    return new Result<>(
        name, description, needs, rows, columns, settings, ranking, Reach.EVERY_COMPETITION);
  }

  /** The study that a scope means for this result. */
  public Study studyOf(Studies studies, Scope scope) {
    return reach == Reach.EVERY_SEASON ? studies.inEverySeason(scope) : studies.of(scope);
  }

  /** The words of its command, without options. */
  public String command() {
    return name.replaceFirst(" --.*", "");
  }

  public Table table(Study study) {
    return table(study, Request.DEFAULT);
  }

  /**
   * The rows of each competition in scope, which never learns from another.
   *
   * @throws RefusedException if no match in scope has what is needed
   */
  public Table table(Study study, Request request) {
    List<Study> parts =
        (reach == Reach.EVERY_COMPETITION ? List.of(study) : study.byCompetition())
            .stream().filter(needs::areMetBy).toList();
    if (parts.isEmpty() && needs != Needs.NOTHING) {
      throw needs.refusal();
    }
    Table table =
        Table.stacked(heading(), parts.stream().map(part -> tableOf(part, request)).toList());
    return ranking == null ? table : ranked(table, ranking, request.find(TOP));
  }

  private Table ranked(Table table, String column, Optional<Integer> top) {
    Table ranked = table.highestFirst(column);
    Predicate<Integer> established =
        columns.list().stream().anyMatch(one -> one.name().equals(ESTABLISHED))
            ? row -> Boolean.TRUE.equals(ranked.column(ESTABLISHED).cell(row))
            : row -> true;
    List<Integer> rows = IntStream.range(0, ranked.rowCount()).boxed().toList();
    Stream<Integer> best = rows.stream().filter(established);
    return ranked.rows(
        (top.isPresent()
                ? best.limit(top.get())
                : Stream.concat(best, rows.stream().filter(established.negate())))
            .toList());
  }

  /** The columns, with no rows. */
  public Table heading() {
    return labelled(columns.of(List.of()), "");
  }

  private Table tableOf(Study part, Request request) {
    boolean teamByTeam =
        part.team().isEmpty() && part.scope().differsByTeam() && columns.owner().isPresent();
    List<Study> questions =
        teamByTeam
            ? part.teams().stream().map(part::about).filter(needs::areMetBy).toList()
            : List.of(part);
    List<R> found =
        questions.stream()
            .flatMap(
                question -> rows.apply(question, request).stream().filter(belongingTo(question)))
            .toList();
    return labelled(columns.of(found, part.names()), part.seasons().get(0).competition().name());
  }

  private Predicate<R> belongingTo(Study study) {
    TeamId team = study.team().orElse(null);
    Function<R, TeamId> owner = columns.owner().orElse(null);
    return row -> team == null || owner == null || owner.apply(row).equals(team);
  }

  private static Table labelled(Table table, String competition) {
    return table.columns().stream().anyMatch(column -> column.name().equals(COMPETITION))
        ? table
        : table.plus(new Table.Column(COMPETITION, Table.Type.TEXT, 0, row -> competition));
  }
}
