package dev.touchline.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Names;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.numeric.Estimate;
import dev.touchline.table.Table;
import dev.touchline.table.Table.Cell;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The typed columns of a result, from left to right, each with its meaning and unit. */
public final class Columns<R> {
  private final List<Column<R>> columns;
  private final @Nullable Function<R, TeamId> owner;

  /**
   * One column.
   *
   * @param decimals how many a person is shown
   */
  public record Column<R>(
      String name, Table.Type type, int decimals, String meaning, NamedCell<R> cell) {}

  /** Picks a cell out of a row, with the names that ids stand for; null where it is unknown. */
  public interface NamedCell<R> {
    @Nullable Object of(R row, Supplier<Names> names);
  }

  Columns() {
    this(List.of(), null);
  }

  private Columns(List<Column<R>> columns, @Nullable Function<R, TeamId> owner) {
    this.columns = columns;
    this.owner = owner;
  }

  /** Text, an id, or an enum, which prints in lower case. */
  Columns<R> text(String name, String meaning, Cell<R> cell) {
    return plain(name, Table.Type.TEXT, 0, meaning, cell);
  }

  Columns<R> count(String name, String meaning, Cell<R> cell) {
    return plain(name, Table.Type.INTEGER, 0, meaning, cell);
  }

  Columns<R> flag(String name, String meaning, Cell<R> cell) {
    return plain(name, Table.Type.BOOLEAN, 0, meaning, cell);
  }

  Columns<R> established(Cell<R> cell) {
    return flag(Result.ESTABLISHED, "seen enough to be ranked", cell);
  }

  Columns<R> date(String name, String meaning, Cell<R> cell) {
    return plain(name, Table.Type.DATE, 0, meaning, cell);
  }

  /** A measurement, with NaN where it is unknown. */
  Columns<R> number(String name, int decimals, String meaning, ToDoubleFunction<R> cell) {
    return plain(name, Table.Type.DOUBLE, decimals, meaning, cell::applyAsDouble);
  }

  /** A measurement and the ends of its 95% interval, as name, name_low and name_high. */
  Columns<R> estimate(String name, int decimals, String meaning, Function<R, Estimate> cell) {
    return number(name, decimals, meaning, row -> cell.apply(row).value())
        .number(name + "_low", decimals, "", row -> cell.apply(row).low())
        .number(name + "_high", decimals, "", row -> cell.apply(row).high());
  }

  /** Text that is looked up, such as a name. */
  Columns<R> named(String name, String meaning, NamedCell<R> cell) {
    return plus(new Column<>(name, Table.Type.TEXT, 0, meaning, cell));
  }

  // The columns that many results share have no meaning of their own: the reference gives it once.

  Columns<R> matchId(Function<R, MatchId> match) {
    return text("match_id", "", match::apply);
  }

  /** The team that a row belongs to, and that {@code --team} chooses by. */
  Columns<R> teamId(Function<R, TeamId> team) {
    return new Columns<>(text("team_id", "", team::apply).columns, team);
  }

  /** The name of that team. */
  Columns<R> teamName() {
    Function<R, TeamId> team = requireNonNull(owner, "teamId comes first");
    return named("team", "", (row, names) -> names.get().of(team.apply(row)));
  }

  Columns<R> team(Function<R, TeamId> team) {
    return teamId(team).teamName();
  }

  /** As player_id and name. */
  Columns<R> player(Function<R, PlayerId> player) {
    return text("player_id", "", player::apply).playerName("name", player);
  }

  Columns<R> playerName(String name, Function<R, PlayerId> player) {
    return named(name, "", (row, names) -> names.get().of(player.apply(row)));
  }

  Columns<R> playerIds(Function<R, List<PlayerId>> players) {
    return text(
        "player_ids",
        "",
        row -> players.apply(row).stream().map(PlayerId::id).collect(joining(" ")));
  }

  Columns<R> moment(Function<R, Moment> at) {
    return count("period", "", row -> at.apply(row).period())
        .number("time_s", 0, "", row -> at.apply(row).seconds());
  }

  Columns<R> interval(Function<R, Interval> interval) {
    return count("period", "", row -> interval.apply(row).period())
        .number("start_s", 0, "", row -> interval.apply(row).start())
        .number("end_s", 0, "", row -> interval.apply(row).end());
  }

  /** The vendor of the row's team. */
  Columns<R> vendor() {
    return vendor(requireNonNull(owner, "teamId comes first"));
  }

  Columns<R> vendor(Function<R, ? extends VendorId> id) {
    return text("vendor", "", row -> id.apply(row).vendor());
  }

  /** Adds the columns of something that a row holds. */
  <P> Columns<R> and(Function<R, P> part, Columns<P> more) {
    Stream<Column<R>> added =
        more.columns.stream()
            .map(
                column ->
                    new Column<>(
                        column.name,
                        column.type,
                        column.decimals,
                        column.meaning,
                        (row, names) -> column.cell.of(part.apply(row), names)));
    return new Columns<>(
        Stream.concat(columns.stream(), added).toList(),
        owner != null || more.owner == null ? owner : part.andThen(more.owner));
  }

  public List<Column<R>> list() {
    return columns;
  }

  Optional<Function<R, TeamId>> owner() {
    return Optional.ofNullable(owner);
  }

  /** The table of some rows, with names as one study knows them. */
  public Table of(List<R> rows, Names names) {
    return of(rows, () -> names);
  }

  /** The table of rows that name no team or player. */
  public Table of(List<R> rows) {
    return of(
        rows,
        () -> {
          throw new IllegalStateException("these columns need names");
        });
  }

  private Table of(List<R> rows, Supplier<Names> names) {
    return new Table(
        columns.stream()
            .map(
                column ->
                    new Table.Column(
                        column.name,
                        column.type,
                        column.decimals,
                        row -> column.cell.of(rows.get(row), names)))
            .toList(),
        rows.size());
  }

  private Columns<R> plain(
      String name, Table.Type type, int decimals, String meaning, Cell<R> cell) {
    return plus(new Column<>(name, type, decimals, meaning, (row, names) -> cell.of(row)));
  }

  private Columns<R> plus(Column<R> column) {
    return new Columns<>(Stream.concat(columns.stream(), Stream.of(column)).toList(), owner);
  }
}
