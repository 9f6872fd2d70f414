package dev.touchline.report.common;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Sankey;
import dev.touchline.drawing.Width;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.role.Swap;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.formation.spell.Spell;
import dev.touchline.match.Line;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.report.page.Figure;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Figures of formations. A shape always attacks up the page. */
public final class ShapeFigures {
  /** Below this a name is given with the next likeliest beside it. */
  private static final double SURE = 0.7;

  /** Below this share of positions seen by a camera, a caption says so. */
  private static final double WELL_COVERED = 0.95;

  /** The share of the time from which a swap is worth a mention. */
  private static final double OFTEN = 0.15;

  private static final int MOST_RIBBONS = 12;

  /** A tactics board: a pitch that is shortened so that it fits a page upright. */
  static final Pitch BOARD = new Pitch(66, Pitch.STANDARD.width());

  private ShapeFigures() {}

  static Point onBoard(Point place) {
    return new Point(place.x() * BOARD.length() / Pitch.STANDARD.length(), place.y());
  }

  public static Colour colourOf(Phase phase) {
    return phase == Phase.OUT ? Colour.WITHOUT_BALL : Colour.WITH_BALL;
  }

  /**
   * A shape with the usual player of each role: one phase's as measured, at its height on the
   * pitch, and an overall shape as on a tactics board.
   */
  public static Drawing named(PooledShape shape, Phase phase, SquadLabels squad, Width width) {
    return named(shape, phase, squad, width, List.of());
  }

  /** The same over a cloud of places, taken from the shape's centre. */
  public static Drawing named(
      PooledShape shape, Phase phase, SquadLabels squad, Width width, List<Point> cloud) {
    Colour colour = colourOf(phase);
    Optional<Formation> board =
        Formation.named(shape.formation()).filter(any -> phase == Phase.BOTH);
    List<Point> places =
        board
            .map(named -> named.outfield().stream().map(slot -> onBoard(slot.place())).toList())
            .orElse(shape.shape().means());
    PitchDrawing pitch =
        board.isPresent()
            ? PitchDrawing.upright(BOARD, width)
            : PitchDrawing.forShape(centreOf(shape), width);
    pitch.attackArrow().scatter(cloud, colour);
    units(shape, places).forEach(unit -> pitch.unit(unit, colour));
    List<PlayerId> players = shape.players();
    List<PlayerDot> dots =
        IntStream.range(0, places.size())
            .mapToObj(
                role ->
                    players.isEmpty()
                        ? PlayerDot.plain(places.get(role))
                        : squad.dot(players.get(role), places.get(role)))
            .toList();
    return pitch.players(dots, colour).finish();
  }

  /** The x at which the shape's centre puts its back line at the height that was measured. */
  public static double centreOf(PooledShape shape) {
    double backLine =
        IntStream.range(0, shape.roles().size())
            .filter(role -> shape.roles().get(role).line() == Line.DEFENCE)
            .mapToDouble(role -> shape.shape().spot(role).x())
            .average()
            .orElse(Double.NaN);
    double centre = shape.metres().lineHeight() - Pitch.STANDARD.length() / 2 - backLine;
    return Double.isNaN(centre) ? 0 : centre;
  }

  /** The rows that the formation's name counts, from the back, each from right to left. */
  private static List<List<Point>> units(PooledShape shape, List<Point> places) {
    // A club may give its own templates any names.
    if (!shape.formation().matches("\\d(-\\d)+")) {
      return List.of();
    }
    List<Point> fromTheBack =
        IntStream.range(0, shape.roles().size())
            .boxed()
            .sorted(
                Comparator.comparing((Integer role) -> shape.roles().get(role).line())
                    .thenComparingDouble(role -> places.get(role).x()))
            .map(places::get)
            .toList();
    List<List<Point>> units = new ArrayList<>();
    int taken = 0;
    for (String players : shape.formation().split("-", -1)) {
      int size = Integer.parseInt(players);
      units.add(
          fromTheBack.stream()
              .skip(taken)
              .limit(size)
              .sorted(Comparator.comparingDouble(Point::y))
              .toList());
      taken += size;
    }
    return units;
  }

  /** What a reader should know before trusting a shape's name; empty when there is no doubt. */
  public static String doubts(PooledShape shape) {
    Naming naming = shape.naming();
    String name = "";
    if (!naming.known()) {
      name =
          naming.runnerUp().equals(Naming.UNKNOWN)
              ? ""
              : " Nearest to a " + naming.runnerUp() + ".";
    } else if (naming.probability() < SURE) {
      name = " Could also be read as a " + naming.runnerUp() + ".";
    }
    return Double.isNaN(shape.coverage()) || shape.coverage() >= WELL_COVERED
        ? name
        : name + " The camera saw " + Words.percent(shape.coverage()) + " of the positions.";
  }

  /** A sentence, after a space, on the two who swapped most; empty when nobody did so often. */
  public static String swapping(List<Spell> spells, SquadLabels squad) {
    Map<List<PlayerId>, Double> seconds = new LinkedHashMap<>();
    for (Spell spell : spells) {
      for (Swap swap : spell.swaps()) {
        seconds.merge(
            Stream.of(swap.first(), swap.second()).sorted().toList(), swap.seconds(), Double::sum);
      }
    }
    double all = spells.stream().mapToDouble(spell -> spell.pooled().seconds()).sum();
    return seconds.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(most -> most.getValue() >= OFTEN * all)
        .map(
            most ->
                " %s swapped places for %s of the time."
                    .formatted(
                        Words.list(most.getKey().stream().map(squad::shortName).toList()),
                        Words.percent(most.getValue() / all)))
        .orElse("");
  }

  /** A sentence, after a space, on a height taken from defensive actions; empty for NaN. */
  public static String height(double metres) {
    return Double.isNaN(metres)
        ? ""
        : " The back line met attacks " + Words.metres(metres) + " from goal on average.";
  }

  /** "From tracking.", or from whichever sources there are. */
  public static String sources(Collection<ShapeSource> sources) {
    return "From "
        + Words.list(sources.stream().distinct().sorted().map(ShapeSource::inWords).toList())
        + ".";
  }

  /**
   * How defending shapes pair with attacking ones, as in the paper's figure 5, but from spells:
   * windows flicker. Empty when there is nothing to compare.
   */
  public static Optional<Figure> pairings(List<Setup> setups, Width width) {
    Map<List<String>, Double> seconds = new LinkedHashMap<>();
    for (Setup setup : setups) {
      List<String> names = List.of(setup.formation(Phase.OUT), setup.formation(Phase.IN));
      if (setup.source() == ShapeSource.TRACKING && !names.contains(Naming.UNKNOWN)) {
        seconds.merge(names, setup.seconds(), Double::sum);
      }
    }
    List<Sankey.Flow> flows =
        seconds.entrySet().stream()
            .map(
                pair ->
                    new Sankey.Flow(
                        pair.getKey().get(0),
                        pair.getKey().get(1),
                        (int) Math.max(1, Math.round(pair.getValue() / 60))))
            .sorted(Comparator.comparingInt(Sankey.Flow::count).reversed())
            .limit(MOST_RIBBONS)
            .toList();
    String caption =
        "Minutes in each shape without the ball, and the shape that went with it in attack."
            + (flows.size() < seconds.size() ? " The commonest pairings are shown." : "");
    return flows.size() < 2
        ? Optional.empty()
        : Optional.of(
            new Figure(
                "transitions", "From defence to attack", caption, Sankey.draw(flows, width)));
  }

  /** Adds the columns that say how high and how compact each row's shape is. */
  public static <R> Table withMetres(Table.Builder<R> table, Function<R, Metres> metres) {
    return table
        .number("Back line, m from goal", 0, row -> metres.apply(row).lineHeight())
        .number("Length, m", 0, row -> metres.apply(row).length())
        .number("Width, m", 0, row -> metres.apply(row).width())
        .number("Area, m²", 0, row -> metres.apply(row).area())
        .number("Defence to midfield, m", 0, row -> metres.apply(row).backGap())
        .number("Midfield to attack, m", 0, row -> metres.apply(row).frontGap())
        .build();
  }
}
