package dev.touchline.space.control;

import dev.touchline.formation.shape.Phase;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Pitch;
import dev.touchline.match.TeamId;
import dev.touchline.space.Defence;
import dev.touchline.space.HeldShape;
import dev.touchline.space.Scene;
import dev.touchline.space.Zone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The control that a team gave up in its own half during one match, in one shape, with the ball in
 * one band of the pitch.
 *
 * @param usesVelocities whether the frames give them; control without them is not comparable
 * @param possessions how many the frames came from, counting each by the share of its frames here
 * @param sums the opponents' control of each zone, added over frames, by {@link Zone#index}
 * @param squares likewise, squared
 */
public record Concession(
    MatchId match,
    boolean usesVelocities,
    TeamId team,
    String formation,
    int ballBand,
    int frames,
    double possessions,
    List<Double> sums,
    List<Double> squares) {

  /** Seconds between the frames that are sampled. */
  public static final double SAMPLE_SECONDS = 3;

  /** The zones of a team's own half. */
  static final int ZONES = Zone.BANDS / 2 * Zone.LANES;

  /** With fewer of a side in view, the empty grass is the camera's doing. */
  private static final int FEWEST_PLAYERS = 9;

  /** Where a zone is probed, as shares of its length and width. */
  private static final double[] PROBES = {0.25, 0.75};

  public Concession {
    sums = List.copyOf(sums);
    squares = List.copyOf(squares);
  }

  /** Both teams' in settled defence. */
  public static List<Concession> of(
      MatchSheet sheet, List<Defence> defences, List<HeldShape> shapes, boolean usesVelocities) {
    Map<Key, Tally> tallies = new LinkedHashMap<>();
    for (Defence defence : defences) {
      TeamId team = sheet.team(defence.side()).id();
      List<Scene> scenes = defence.settledScenes().stream().filter(Concession::inView).toList();
      for (Scene scene : scenes) {
        int band = Zone.of(scene.ball(), sheet.pitch()).band();
        HeldShape.at(shapes, defence.side(), Phase.OUT, scene.at())
            .map(shape -> new Key(team, shape.formation(), band))
            .map(key -> tallies.computeIfAbsent(key, Tally::new))
            .ifPresent(tally -> tally.add(scene, sheet.pitch(), 1.0 / scenes.size()));
      }
    }
    List<Concession> concessions = new ArrayList<>();
    tallies.values().forEach(tally -> concessions.add(tally.total(sheet.id(), usesVelocities)));
    return concessions;
  }

  private static boolean inView(Scene scene) {
    return Math.min(scene.attackers().size(), scene.defenders().size()) >= FEWEST_PLAYERS;
  }

  private record Key(TeamId team, String formation, int ballBand) {}

  private static final class Tally {
    private final Key key;
    private final double[] sums = new double[ZONES];
    private final double[] squares = new double[ZONES];
    private int frames;
    private double possessions;

    Tally(Key key) {
      this.key = key;
    }

    void add(Scene scene, Pitch pitch, double shareOfPossession) {
      PitchControl control = new PitchControl(scene);
      for (int zone = 0; zone < ZONES; zone++) {
        double mean = 0;
        for (double along : PROBES) {
          for (double across : PROBES) {
            mean += control.ofAttackersAt(Zone.at(zone).point(pitch, along, across));
          }
        }
        mean /= PROBES.length * PROBES.length;
        sums[zone] += mean;
        squares[zone] += mean * mean;
      }
      frames++;
      possessions += shareOfPossession;
    }

    Concession total(MatchId match, boolean usesVelocities) {
      return new Concession(
          match,
          usesVelocities,
          key.team,
          key.formation,
          key.ballBand,
          frames,
          possessions,
          Arrays.stream(sums).boxed().toList(),
          Arrays.stream(squares).boxed().toList());
    }
  }
}
