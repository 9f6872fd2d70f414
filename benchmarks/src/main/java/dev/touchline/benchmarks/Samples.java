package dev.touchline.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.touchline.Touchline;
import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Selector;
import dev.touchline.match.Line;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import dev.touchline.space.Mover;
import dev.touchline.space.Scene;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded problems for the kernels, and the same problems in the form that each peer reads. */
final class Samples {
  static final int FRAMES = 10;

  private static final double SHAPE_NOISE_METRES = 3;
  private static final Map<Line, String> ROLE_CODES =
      Map.of(Line.GOAL, "GK", Line.DEFENCE, "DF", Line.MIDFIELD, "MD", Line.ATTACK, "FW");

  private Samples() {}

  /** Built-in shapes with noise, their players in any order. */
  static List<Shape> shapes(int count) {
    Random random = new Random(1);
    List<Shape> full =
        TemplateLibrary.BUILT_IN.templates().stream()
            .map(Template::shape)
            .filter(shape -> shape.players() == Shape.FULL_SIDE)
            .toList();
    return Stream.generate(() -> shaken(full.get(random.nextInt(full.size())), random))
        .limit(count)
        .toList();
  }

  private static Shape shaken(Shape shape, Random random) {
    List<Spot> spots = new ArrayList<>();
    for (Spot spot : shape.spots()) {
      spots.add(
          new Spot(
              random.nextGaussian(spot.x(), SHAPE_NOISE_METRES),
              random.nextGaussian(spot.y(), SHAPE_NOISE_METRES),
              new Covariance(
                  random.nextDouble(10, 50), random.nextDouble(-8, 8), random.nextDouble(10, 50))));
    }
    Collections.shuffle(spots, random);
    return Shape.centred(spots);
  }

  static Tracking play() {
    return Simulator.play(new League(1, 25, 300, 1).fixtures().get(0)).match().tracking();
  }

  static ControlSurface control(Tracking play, int sample) {
    return ControlSurface.at(play, Pitch.STANDARD, new Moment(1, 20.0 * (sample + 1)));
  }

  /** The sampled frames in LaurieOnTracking's layout, with the attackers as the home side. */
  static String framesCsv() {
    Tracking play = play();
    StringJoiner csv = new StringJoiner("\n");
    csv.add(
        "Start X,Start Y,"
            + Stream.of("Home", "Away")
                .flatMap(
                    side -> IntStream.range(0, 11).mapToObj("%s_%%s_".formatted(side)::formatted))
                .flatMap(player -> Stream.of("x", "y", "vx", "vy").map(player::concat))
                .collect(joining(",")));
    for (int sample = 0; sample < FRAMES; sample++) {
      // The defenders attack +x in a scene, and the peer works out the ends from the keepers.
      Scene scene = control(play, sample).scene();
      csv.add(
          scene.ball().x()
              + ","
              + scene.ball().y()
              + ","
              + cells(scene.attackers())
              + ","
              + cells(scene.defenders()));
    }
    return csv.toString();
  }

  private static String cells(List<Mover> side) {
    return side.stream()
        .sorted((one, other) -> Boolean.compare(other.keeper(), one.keeper()))
        .map(
            mover ->
                mover.place().x()
                    + ","
                    + mover.place().y()
                    + ","
                    + mover.velocity().x()
                    + ","
                    + mover.velocity().y())
        .collect(joining(","));
  }

  static List<Selector> squads(Touchline season) {
    return season.names().teams().stream()
        .map(team -> season.lineups().selector(Brief.of(team).by(Objective.PAIRS)))
        .toList();
  }

  /** Each squad as its players' roles and its pairs' values. */
  static String squadsJson(Touchline season) {
    Map<PlayerId, String> roles = new HashMap<>();
    season.matches().stream()
        .flatMap(
            match -> Stream.concat(match.home().squad().stream(), match.away().squad().stream()))
        .forEach(
            player ->
                roles.put(
                    player.id(),
                    '"'
                        + String.valueOf(
                            ROLE_CODES.get(player.position().line().orElse(Line.MIDFIELD)))
                        + '"'));
    List<Object> squads = new ArrayList<>();
    for (Selector selector : squads(season)) {
      List<PlayerId> squad = selector.value().squad();
      List<List<Number>> pairs = new ArrayList<>();
      for (int one = 0; one < squad.size(); one++) {
        for (int other = 0; other < one; other++) {
          double value = selector.value().between(squad.get(one), squad.get(other));
          if (value > 0) {
            pairs.add(List.of(other, one, value));
          }
        }
      }
      squads.add(List.of(squad.stream().map(roles::get).toList(), pairs));
    }
    return squads.toString();
  }
}
