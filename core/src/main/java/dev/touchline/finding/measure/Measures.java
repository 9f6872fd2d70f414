package dev.touchline.finding.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every measure of a team's profile. */
public final class Measures {
  /** Raised whenever a definition changes, so that stored profiles are counted again. */
  public static final int VERSION = 8;

  private static final Map<Measure, Function<SideEvents, Count>> OF_EVENTS = ofEvents();

  private static final Map<Measure, Function<SideShapes, Count>> OF_SHAPES = ofShapes();

  /** By area, and then as declared. */
  public static final List<Measure> ALL =
      Stream.concat(OF_EVENTS.keySet().stream(), OF_SHAPES.keySet().stream())
          .sorted(Comparator.comparing(Measure::area))
          .toList();

  private static final Map<String, Integer> PLACES =
      IntStream.range(0, ALL.size())
          .boxed()
          .collect(Collectors.toMap(place -> ALL.get(place).name(), place -> place));

  /** The few that sum a team up. */
  public static final List<Measure> HEADLINES =
      Stream.of(
              "possession",
              "xg",
              "xg_against",
              "long_balls",
              "ppda",
              "defensive_height",
              "crosses",
              "set_piece_xg")
          .map(Measures::named)
          .toList();

  private Measures() {}

  private static Map<Measure, Function<SideEvents, Count>> ofEvents() {
    Definitions<SideEvents> all = new Definitions<>();
    BuildUpMeasures.declare(all.in(Area.BUILD_UP));
    ProgressionMeasures.declare(all.in(Area.PROGRESSION));
    CreationMeasures.declare(all.in(Area.CREATION));
    ConcedingMeasures.declare(all.in(Area.CONCEDING));
    PressingMeasures.declare(all);
    TransitionMeasures.declare(all.in(Area.TRANSITIONS));
    DuelMeasures.declare(all.in(Area.DUELS));
    GameStateMeasures.declare(all.in(Area.GAME_STATE));
    SetPieceMeasures.declare(all);
    return all.counters();
  }

  private static Map<Measure, Function<SideShapes, Count>> ofShapes() {
    Definitions<SideShapes> all = new Definitions<>();
    ShapeMeasures.declare(all);
    return all.counters();
  }

  public static Measure named(String name) {
    return ALL.get(placeOf(name));
  }

  /** In {@link #ALL}. */
  public static int placeOf(String name) {
    return Objects.requireNonNull(PLACES.get(name), name);
  }

  public static boolean isOfEvents(Measure measure) {
    return OF_EVENTS.containsKey(measure);
  }

  /** Nothing is recorded of a measure of shapes. */
  public static Count count(Measure measure, SideEvents side) {
    return OF_EVENTS.getOrDefault(measure, events -> Count.NOT_RECORDED).apply(side);
  }

  /** The measures that a side's events record. */
  public static List<Amount> amounts(SideEvents side) {
    return amounts(OF_EVENTS, side);
  }

  public static List<Amount> amounts(SideShapes side) {
    return amounts(OF_SHAPES, side);
  }

  private static <S> List<Amount> amounts(Map<Measure, Function<S, Count>> counters, S side) {
    List<Amount> amounts = new ArrayList<>();
    counters.forEach(
        (measure, counter) -> {
          Count count = counter.apply(side);
          if (count.exposure() > 0) {
            amounts.add(new Amount(measure.name(), count.amount(), count.exposure()));
          }
        });
    return amounts;
  }
}
