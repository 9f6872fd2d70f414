package dev.touchline.results;

import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.analysis.Study;
import dev.touchline.formation.role.Filling;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.role.Swap;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.Move;
import dev.touchline.formation.spell.PhaseShape;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.formation.spell.Spell;
import dev.touchline.match.Interval;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is pooled within a match: spells, changes, phases, roles and metres. */
public final class SpellResults {
  public static final Setting<ShapeSource> SOURCE =
      Setting.choice(
          "--source",
          ShapeSource.class,
          null,
          "Where shapes are read from. By default, the best that each match has.");

  /** A player who spent less than this share of a spell in a role was passing through. */
  private static final double SMALLEST_SHARE = 0.1;

  private static final Columns<Spell> SPELL =
      new Columns<Spell>()
          .matchId(Spell::match)
          .team(Spell::team)
          .and(Spell::intervals, start())
          .text("phase", "", Spell::phase)
          .text("formation", "", Spell::formation);

  private static final Columns<Setup> SETUP =
      new Columns<Setup>().matchId(Setup::match).team(Setup::team).and(Setup::intervals, start());

  /** A spell's part of one period, and the likeliest template for a spell from tracking. */
  public record SpellRow(Spell spell, Interval interval, @Nullable Integer template) {}

  public static final Result<SpellRow> SPELLS =
      Result.of(
              "formations spells",
              "Stretches of one shape, from tracking, the feed's declarations or actions alone.",
              Needs.NOTHING,
              SpellResults::spellRows,
              new Columns<SpellRow>()
                  .matchId(row -> row.spell.match())
                  .teamId(row -> row.spell.team())
                  .text("phase", "in, out, or both for the overall shape", row -> row.spell.phase())
                  .interval(SpellRow::interval)
                  .and(row -> row.spell.pooled().naming(), WindowResults.NAMING)
                  .number(
                      "coverage",
                      2,
                      "share of positions seen",
                      row -> row.spell.pooled().coverage())
                  .teamName()
                  .vendor(row -> row.spell.match())
                  .text("source", "", row -> row.spell.source())
                  .count("template", "the library's likeliest", SpellRow::template))
          .with(SOURCE);

  public static final Result<Change> CHANGES =
      Result.of(
              "formations changes",
              "When each team changed shape, from what to what, and the likely trigger.",
              Needs.NOTHING,
              (study, request) ->
                  summaries(study, request).flatMap(match -> match.changes().stream()).toList(),
              new Columns<Change>()
                  .matchId(Change::match)
                  .teamId(Change::team)
                  .moment(Change::at)
                  .text("from", "", Change::from)
                  .text("to", "", Change::to)
                  .number("probability", 2, "", Change::probability)
                  .text("trigger", "", change -> change.trigger().label())
                  .text("phase", "", Change::phase)
                  .text(
                      "renamed",
                      "the phases whose name changed",
                      change ->
                          change.renamed().stream().map(Phase::toString).collect(joining(" ")))
                  .number("shift_m", 1, "how far the roles moved", Change::shift)
                  .count(
                      "earliest_period",
                      "the interval that holds the change",
                      change -> change.earliest().period())
                  .number("earliest_s", 0, "", change -> change.earliest().seconds())
                  .count("latest_period", "", change -> change.latest().period())
                  .number("latest_s", 0, "", change -> change.latest().seconds())
                  .teamName()
                  .vendor(Change::match)
                  .text("source", "", Change::source))
          .with(SOURCE);

  public static final Result<ItemOf<Setup, PhaseShape>> PHASES =
      Result.of(
          "formations phases",
          "A shape for build-up, progression, the final third, each block and transitions.",
          Needs.TRACKING,
          (study, request) -> ItemOf.all(study.formations().setups(study.matches()), Setup::phases),
          new Columns<ItemOf<Setup, PhaseShape>>()
              .and(ItemOf::whole, SETUP)
              .text("phase", "", row -> row.item().gamePhase().phase())
              .text("game_phase", "", row -> row.item().gamePhase())
              .and(row -> row.item().pooled().naming(), WindowResults.NAMING)
              .and(row -> row.item().pooled().metres(), metres(""))
              .number("play_s", 0, "", row -> row.item().pooled().seconds())
              .vendor(row -> row.whole().match()));

  public static final Result<ItemOf<Spell, Filling>> ROLES =
      Result.of(
              "formations roles --by role",
              "Who played where, who swapped, and who moves where on winning the ball.",
              Needs.NOTHING,
              (study, request) ->
                  ItemOf.all(spells(study, request), spell -> spell.pooled().fillings()).stream()
                      .filter(row -> share(row) >= SMALLEST_SHARE)
                      .toList(),
              new Columns<ItemOf<Spell, Filling>>()
                  .and(ItemOf::whole, SPELL)
                  .text(
                      "role",
                      "",
                      row -> row.whole().pooled().roles().get(row.item().role()).label())
                  .player(row -> row.item().player())
                  .number("play_s", 0, "", row -> row.item().seconds())
                  .number("share", 2, "of the spell", SpellResults::share)
                  .number(
                      "x", 1, "", row -> row.whole().pooled().shape().spot(row.item().role()).x())
                  .number(
                      "y", 1, "", row -> row.whole().pooled().shape().spot(row.item().role()).y())
                  .vendor(row -> row.whole().match())
                  .text("source", "", row -> row.whole().source()))
          .with(SOURCE);

  public static final Result<ItemOf<Spell, Swap>> SWAPS =
      Result.of(
          "formations roles --by swap",
          "Players who exchanged roles.",
          Needs.TRACKING,
          (study, request) -> ItemOf.all(spells(study, request), Spell::swaps),
          new Columns<ItemOf<Spell, Swap>>()
              .and(ItemOf::whole, SPELL)
              .text("player_a", "", row -> row.item().first())
              .playerName("name_a", row -> row.item().first())
              .text("player_b", "", row -> row.item().second())
              .playerName("name_b", row -> row.item().second())
              .number("play_s", 0, "", row -> row.item().seconds())
              .number("share", 2, "of the spell", row -> row.item().share())
              .vendor(row -> row.whole().match()));

  public static final Result<ItemOf<Setup, Move>> MOVES =
      Result.of(
          "formations roles --by move",
          "Each player's role without the ball and with it.",
          Needs.TRACKING,
          (study, request) -> ItemOf.all(study.formations().setups(study.matches()), Setup::moves),
          new Columns<ItemOf<Setup, Move>>()
              .and(ItemOf::whole, SETUP)
              .player(row -> row.item().player())
              .text("out_role", "", row -> row.item().outRole())
              .number("out_x", 1, "", row -> row.item().from().x())
              .number("out_y", 1, "", row -> row.item().from().y())
              .text("in_role", "", row -> row.item().inRole())
              .number("in_x", 1, "", row -> row.item().to().x())
              .number("in_y", 1, "", row -> row.item().to().y())
              .number("move_m", 1, "", row -> row.item().from().distanceTo(row.item().to()))
              .vendor(row -> row.whole().match()));

  public static final Result<ItemOf<Spell, Metres>> METRES =
      Result.of(
          "formations metres",
          "Line height, length, width, area and gaps, beside the competition's norm.",
          Needs.NOTHING,
          (study, request) -> {
            Map<Phase, Metres> norms = new EnumMap<>(Phase.class);
            return ItemOf.all(
                spells(study, request).stream()
                    .filter(spell -> !Double.isNaN(spell.pooled().metres().lineHeight()))
                    .toList(),
                spell -> List.of(norms.computeIfAbsent(spell.phase(), study.formations()::norm)));
          },
          new Columns<ItemOf<Spell, Metres>>()
              .and(ItemOf::whole, SPELL)
              .and(row -> row.whole().pooled().metres(), metres(""))
              .and(ItemOf::item, metres("norm_"))
              .vendor(row -> row.whole().match())
              .text("source", "", row -> row.whole().source()));

  static final List<Result<?>> ALL = List.of(SPELLS, CHANGES, PHASES, ROLES, SWAPS, MOVES, METRES);

  private SpellResults() {}

  private static Stream<MatchFormations> summaries(Study study, Request request) {
    Optional<ShapeSource> source = request.find(SOURCE);
    if (source.isPresent() && study.matches().stream().noneMatch(source.get()::isIn)) {
      request.remark(
          "No match of %s has shapes from %s."
              .formatted(study.seasons().get(0).competition().name(), source.get().inWords()));
    }
    return source
        .map(only -> study.formations().summaries(study.matches(), only))
        .orElseGet(() -> study.formations().summaries(study.matches()))
        .stream();
  }

  private static List<Spell> spells(Study study, Request request) {
    return summaries(study, request).flatMap(match -> match.spells().stream()).toList();
  }

  private static List<SpellRow> spellRows(Study study, Request request) {
    FormationAnalysis formations = study.formations();
    return spells(study, request).parallelStream()
        .flatMap(
            spell -> {
              OptionalInt template = formations.templateOf(spell);
              Integer number = template.isPresent() ? template.getAsInt() : null;
              return spell.intervals().stream()
                  .map(interval -> new SpellRow(spell, interval, number));
            })
        .toList();
  }

  private static double share(ItemOf<Spell, Filling> row) {
    return row.item().seconds() / row.whole().pooled().seconds();
  }

  private static Columns<List<Interval>> start() {
    return new Columns<List<Interval>>()
        .count("period", "", intervals -> intervals.get(0).period())
        .number("start_s", 0, "", intervals -> intervals.get(0).start());
  }

  private static Columns<Metres> metres(String prefix) {
    return new Columns<Metres>()
        .number(prefix + "line_height_m", 1, "", Metres::lineHeight)
        .number(prefix + "length_m", 1, "", Metres::length)
        .number(prefix + "width_m", 1, "", Metres::width)
        .number(prefix + "area_m2", 0, "", Metres::area)
        .number(prefix + "back_gap_m", 1, "", Metres::backGap)
        .number(prefix + "front_gap_m", 1, "", Metres::frontGap);
  }
}
