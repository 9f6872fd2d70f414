package dev.touchline.table;

import dev.touchline.analysis.Names;
import dev.touchline.formation.role.Filling;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.role.Swap;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.Move;
import dev.touchline.formation.spell.PhaseShape;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.Spell;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tables of what is pooled within a match: spells, changes, phases, roles and metres. */
public final class SpellTables {
  /** A player who spent less than this share of a spell in a role was passing through. */
  private static final double SMALLEST_SHARE = 0.1;

  private SpellTables() {}

  /** A spell that runs over half-time has a row for each period. */
  public static Table spells(List<Spell> spells, Names names) {
    Table.Builder<Part<Spell, Interval>> table =
        Table.of(Part.all(spells, Spell::intervals))
            .column("match_id", row -> row.whole().match())
            .column("team_id", row -> row.whole().team())
            .column("phase", row -> row.whole().phase())
            .column("period", row -> row.item().period())
            .number("start_s", 0, row -> row.item().start())
            .number("end_s", 0, row -> row.item().end());
    return FormationTables.withNaming(table, row -> row.whole().pooled().naming())
        .number("coverage", 2, row -> row.whole().pooled().coverage())
        .column("team", row -> names.of(row.whole().team()))
        .column("vendor", row -> row.whole().match().vendor())
        .build();
  }

  public static Table changes(List<Change> changes, Names names) {
    return Table.of(changes)
        .column("match_id", Change::match)
        .column("team_id", Change::team)
        .column("period", change -> change.at().period())
        .number("time_s", 0, change -> change.at().seconds())
        .column("from", Change::from)
        .column("to", Change::to)
        .number("probability", 2, Change::probability)
        .column("trigger", change -> change.trigger().label())
        .column("phase", Change::phase)
        .column("renamed", change -> joined(change.renamed()))
        .number("shift_m", 1, Change::shift)
        .column("earliest_period", change -> change.earliest().period())
        .number("earliest_s", 0, change -> change.earliest().seconds())
        .column("latest_period", change -> change.latest().period())
        .number("latest_s", 0, change -> change.latest().seconds())
        .column("team", change -> names.of(change.team()))
        .column("vendor", change -> change.match().vendor())
        .build();
  }

  public static Table phases(List<Setup> setups, Names names) {
    Table.Builder<Part<Setup, PhaseShape>> table =
        ofSetups(Part.all(setups, Setup::phases), names)
            .column("phase", row -> row.item().gamePhase().phase())
            .column("game_phase", row -> row.item().gamePhase());
    FormationTables.withNaming(table, row -> row.item().pooled().naming());
    return withMetres(table, "", row -> row.item().pooled().metres())
        .number("play_s", 0, row -> row.item().pooled().seconds())
        .column("vendor", row -> row.whole().match().vendor())
        .build();
  }

  /** Each spell's metres, then the norm for its phase. */
  public static Table metres(List<Spell> spells, Function<Phase, Metres> norm, Names names) {
    Table.Builder<Part<Spell, PooledShape>> table =
        ofSpells(Part.all(spells, spell -> List.of(spell.pooled())), names);
    Metres inNorm = norm.apply(Phase.IN);
    Metres outNorm = norm.apply(Phase.OUT);
    withMetres(table, "", row -> row.item().metres());
    return withMetres(table, "norm_", row -> row.whole().phase() == Phase.IN ? inNorm : outNorm)
        .column("vendor", row -> row.whole().match().vendor())
        .build();
  }

  public static Table roles(List<Spell> spells, Names names) {
    List<Part<Spell, Filling>> rows =
        Part.all(spells, spell -> spell.pooled().fillings()).stream()
            .filter(row -> share(row) >= SMALLEST_SHARE)
            .toList();
    return ofSpells(rows, names)
        .column("role", row -> row.whole().pooled().roles().get(row.item().role()).label())
        .column("player_id", row -> row.item().player())
        .column("name", row -> names.of(row.item().player()))
        .number("play_s", 0, row -> row.item().seconds())
        .number("share", 2, SpellTables::share)
        .number("x", 1, row -> row.whole().pooled().shape().spot(row.item().role()).x())
        .number("y", 1, row -> row.whole().pooled().shape().spot(row.item().role()).y())
        .column("vendor", row -> row.whole().match().vendor())
        .build();
  }

  public static Table swaps(List<Spell> spells, Names names) {
    List<Part<Spell, Swap>> rows = Part.all(spells, Spell::swaps);
    return ofSpells(rows, names)
        .column("player_a", row -> row.item().first())
        .column("name_a", row -> names.of(row.item().first()))
        .column("player_b", row -> row.item().second())
        .column("name_b", row -> names.of(row.item().second()))
        .number("play_s", 0, row -> row.item().seconds())
        .number("share", 2, row -> row.item().share())
        .column("vendor", row -> row.whole().match().vendor())
        .build();
  }

  public static Table moves(List<Setup> setups, Names names) {
    List<Part<Setup, Move>> rows = Part.all(setups, Setup::moves);
    return ofSetups(rows, names)
        .column("player_id", row -> row.item().player())
        .column("name", row -> names.of(row.item().player()))
        .column("out_role", row -> row.item().outRole())
        .number("out_x", 1, row -> row.item().from().x())
        .number("out_y", 1, row -> row.item().from().y())
        .column("in_role", row -> row.item().inRole())
        .number("in_x", 1, row -> row.item().to().x())
        .number("in_y", 1, row -> row.item().to().y())
        .number("move_m", 1, row -> row.item().from().distanceTo(row.item().to()))
        .column("vendor", row -> row.whole().match().vendor())
        .build();
  }

  private static double share(Part<Spell, Filling> row) {
    return row.item().seconds() / row.whole().pooled().seconds();
  }

  private static String joined(List<Phase> phases) {
    return phases.stream().map(Phase::toString).collect(Collectors.joining(" "));
  }

  private static <I> Table.Builder<Part<Spell, I>> ofSpells(
      List<Part<Spell, I>> rows, Names names) {
    return starting(rows, Spell::match, Spell::team, Spell::intervals, names)
        .column("phase", row -> row.whole().phase())
        .column("formation", row -> row.whole().formation());
  }

  private static <I> Table.Builder<Part<Setup, I>> ofSetups(
      List<Part<Setup, I>> rows, Names names) {
    return starting(rows, Setup::match, Setup::team, Setup::intervals, names);
  }

  /** Whose spell a row belongs to, and when that spell began. */
  private static <W, I> Table.Builder<Part<W, I>> starting(
      List<Part<W, I>> rows,
      Function<W, MatchId> match,
      Function<W, TeamId> team,
      Function<W, List<Interval>> intervals,
      Names names) {
    return Table.of(rows)
        .column("match_id", row -> match.apply(row.whole()))
        .column("team_id", row -> team.apply(row.whole()))
        .column("team", row -> names.of(team.apply(row.whole())))
        .column("period", row -> intervals.apply(row.whole()).get(0).period())
        .number("start_s", 0, row -> intervals.apply(row.whole()).get(0).start());
  }

  private static <R> Table.Builder<R> withMetres(
      Table.Builder<R> table, String prefix, Function<R, Metres> metres) {
    return table
        .number(prefix + "line_height_m", 1, row -> metres.apply(row).lineHeight())
        .number(prefix + "length_m", 1, row -> metres.apply(row).length())
        .number(prefix + "width_m", 1, row -> metres.apply(row).width())
        .number(prefix + "area_m2", 0, row -> metres.apply(row).area())
        .number(prefix + "back_gap_m", 1, row -> metres.apply(row).backGap())
        .number(prefix + "front_gap_m", 1, row -> metres.apply(row).frontGap());
  }
}
