package dev.touchline.space.control;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.touchline.match.MatchId;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.space.Zone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Where opponents control space against one defending shape of a team.
 *
 * @param zones all those of the team's own half, by {@link Zone#index}
 */
public record WeakZones(
    TeamId team,
    String formation,
    int matches,
    int frames,
    int possessions,
    List<ZoneControl> zones) {

  private static final int FEWEST_POSSESSIONS = 10;

  /** How a zone's control is taken to vary between matches, and how many matches that is worth. */
  private static final double PRIOR_SIGMA = 0.035;

  private static final double PRIOR_MATCHES = 4;

  public WeakZones {
    zones = List.copyOf(zones);
  }

  /**
   * Sets each team's shapes, the most used first, against every other team. The norm is weighted to
   * where the ball was, or a team that defends deep would look weak everywhere. Only frames of the
   * kind that most of the team's are count, on both sides.
   */
  public static List<WeakZones> of(
      List<Concession> studied, List<Concession> everybody, ToDoubleFunction<Zone> threat) {
    List<WeakZones> results = new ArrayList<>();
    studied.stream()
        .collect(groupingBy(Concession::team, TreeMap::new, toList()))
        .forEach(
            (team, own) -> {
              boolean velocities =
                  2 * own.stream().filter(Concession::usesVelocities).count() >= own.size();
              List<Concession> alike =
                  everybody.stream().filter(part -> part.usesVelocities() == velocities).toList();
              Bands others =
                  new Bands(alike.stream().filter(part -> !part.team().equals(team)).toList());
              double[] variances = matchVariances(alike);
              own.stream()
                  .filter(part -> part.usesVelocities() == velocities)
                  .collect(groupingBy(Concession::formation, TreeMap::new, toList()))
                  .values()
                  .stream()
                  .map(parts -> compared(parts, others, variances, threat))
                  .filter(shape -> shape.possessions >= FEWEST_POSSESSIONS)
                  .sorted(Comparator.comparingInt(shape -> -shape.frames))
                  .forEach(results::add);
            });
    return results;
  }

  /** The zones that stand out as weak, the most dangerous first. */
  public List<ZoneControl> weak() {
    return zones.stream()
        .filter(ZoneControl::weak)
        .sorted(Comparator.comparingDouble(zone -> -zone.danger()))
        .toList();
  }

  private static WeakZones compared(
      List<Concession> parts, Bands others, double[] variances, ToDoubleFunction<Zone> threat) {
    Bands own =
        new Bands(parts.stream().filter(part -> others.frames[part.ballBand()] > 0).toList());
    return new WeakZones(
        parts.get(0).team(),
        parts.get(0).formation(),
        own.framesBySide.size(),
        own.allFrames,
        (int) Math.round(own.possessions),
        IntStream.range(0, Concession.ZONES)
            .mapToObj(
                zone ->
                    own.against(others, zone, variances[zone], threat.applyAsDouble(Zone.at(zone))))
            .toList());
  }

  /** How each zone's excess varies from one of a team's matches to another, shrunk to a prior. */
  private static double[] matchVariances(List<Concession> everybody) {
    Bands all = new Bands(everybody);
    double[] squares = new double[Concession.ZONES];
    Arrays.fill(squares, PRIOR_MATCHES * PRIOR_SIGMA * PRIOR_SIGMA);
    double freedom = PRIOR_MATCHES;
    for (Map<MatchId, List<Concession>> team :
        everybody.stream()
            .collect(
                groupingBy(
                    Concession::team,
                    TreeMap::new,
                    groupingBy(Concession::match, TreeMap::new, toList())))
            .values()) {
      List<Bands> matches =
          team.values().stream()
              .map(Bands::new)
              .filter(match -> match.possessions >= FEWEST_POSSESSIONS)
              .toList();
      freedom += Math.max(0, matches.size() - 1);
      for (int zone = 0; zone < squares.length && matches.size() > 1; zone++) {
        int index = zone;
        double[] excess =
            matches.stream()
                .mapToDouble(match -> match.against(all, index, 0, 0).excess())
                .toArray();
        double mean = DoubleStream.of(excess).average().orElseThrow();
        squares[zone] += DoubleStream.of(excess).map(each -> (each - mean) * (each - mean)).sum();
      }
    }
    double total = freedom;
    return DoubleStream.of(squares).map(sum -> sum / total).toArray();
  }

  /** Concessions added up by the band that the ball was in. */
  private static final class Bands {
    private final int[] frames = new int[Zone.BANDS];
    private final double[][] sums = new double[Zone.BANDS][Concession.ZONES];
    private final double[][] squares = new double[Zone.BANDS][Concession.ZONES];
    private final Map<List<VendorId>, Integer> framesBySide = new HashMap<>();
    private int allFrames;
    private double possessions;

    Bands(List<Concession> parts) {
      for (Concession part : parts) {
        frames[part.ballBand()] += part.frames();
        allFrames += part.frames();
        framesBySide.merge(List.of(part.match(), part.team()), part.frames(), Integer::sum);
        possessions += part.possessions();
        for (int zone = 0; zone < Concession.ZONES; zone++) {
          sums[part.ballBand()][zone] += part.sums().get(zone);
          squares[part.ballBand()][zone] += part.squares().get(zone);
        }
      }
    }

    /** The error is that of the matches, or of the possessions where those are few. */
    ZoneControl against(Bands others, int zone, double matchVariance, double threat) {
      double control = 0;
      double norm = 0;
      double errorSquared = 0;
      for (int band = 0; band < Zone.BANDS; band++) {
        if (frames[band] > 0) {
          double weight = (double) frames[band] / allFrames;
          control += weight * mean(band, zone);
          norm += weight * others.mean(band, zone);
          errorSquared +=
              weight
                  * (variance(band, zone) / possessions
                      + others.variance(band, zone) / others.possessions);
        }
      }
      double betweenMatches =
          matchVariance * (1 / effectiveMatches() + 1 / others.effectiveMatches());
      return new ZoneControl(
          Zone.at(zone), control, norm, Math.sqrt(Math.max(errorSquared, betweenMatches)), threat);
    }

    /** Kish's: fewer than the matches when one of them has most of the frames. */
    private double effectiveMatches() {
      return (double) allFrames
          * allFrames
          / framesBySide.values().stream().mapToDouble(count -> (double) count * count).sum();
    }

    private double mean(int band, int zone) {
      return sums[band][zone] / frames[band];
    }

    private double variance(int band, int zone) {
      return Math.max(0, squares[band][zone] / frames[band] - Math.pow(mean(band, zone), 2));
    }
  }
}
