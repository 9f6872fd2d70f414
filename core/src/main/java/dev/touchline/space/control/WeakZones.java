package dev.touchline.space.control;

import dev.touchline.match.TeamId;
import dev.touchline.space.Zone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where opponents control space against one defending shape of a team.
 *
 * @param zones all those of the team's own half, by {@link Zone#index}
 */
public record WeakZones(
    TeamId team, String formation, int frames, int possessions, List<ZoneControl> zones) {

  private static final int FEWEST_POSSESSIONS = 10;

  public WeakZones {
    zones = List.copyOf(zones);
  }

  /**
   * Sets each team's shapes, the most used first, against every other team. The norm is weighted to
   * where the ball was, or a team that defends deep would look weak everywhere.
   */
  public static List<WeakZones> of(
      List<Concession> studied, List<Concession> everybody, ToDoubleFunction<Zone> threat) {
    List<WeakZones> results = new ArrayList<>();
    Map<TeamId, Map<String, List<Concession>>> byShape =
        studied.stream()
            .collect(
                Collectors.groupingBy(
                    Concession::team,
                    TreeMap::new,
                    Collectors.groupingBy(
                        Concession::formation, TreeMap::new, Collectors.toList())));
    byShape.forEach(
        (team, shapes) -> {
          Bands others =
              new Bands(everybody.stream().filter(part -> !part.team().equals(team)).toList());
          shapes.values().stream()
              .map(own -> compared(own, others, threat))
              .filter(shape -> shape.possessions >= FEWEST_POSSESSIONS)
              .sorted(Comparator.comparingInt(shape -> -shape.frames))
              .forEach(results::add);
        });
    return results;
  }

  /** The zones that are weak beyond doubt, the most dangerous first. */
  public List<ZoneControl> weak() {
    return zones.stream()
        .filter(ZoneControl::weak)
        .sorted(Comparator.comparingDouble(zone -> -zone.danger()))
        .toList();
  }

  private static WeakZones compared(
      List<Concession> parts, Bands others, ToDoubleFunction<Zone> threat) {
    Bands own =
        new Bands(parts.stream().filter(part -> others.frames[part.ballBand()] > 0).toList());
    return new WeakZones(
        parts.get(0).team(),
        parts.get(0).formation(),
        own.allFrames,
        (int) Math.round(own.possessions),
        IntStream.range(0, Concession.ZONES)
            .mapToObj(zone -> own.against(others, zone, threat.applyAsDouble(Zone.at(zone))))
            .toList());
  }

  /** Concessions added up by the band that the ball was in. */
  private static final class Bands {
    private final int[] frames = new int[Zone.BANDS];
    private final double[][] sums = new double[Zone.BANDS][Concession.ZONES];
    private final double[][] squares = new double[Zone.BANDS][Concession.ZONES];
    private int allFrames;
    private double possessions;

    Bands(List<Concession> parts) {
      for (Concession part : parts) {
        frames[part.ballBand()] += part.frames();
        allFrames += part.frames();
        possessions += part.possessions();
        for (int zone = 0; zone < Concession.ZONES; zone++) {
          sums[part.ballBand()][zone] += part.sums().get(zone);
          squares[part.ballBand()][zone] += part.squares().get(zone);
        }
      }
    }

    ZoneControl against(Bands others, int zone, double threat) {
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
      return new ZoneControl(Zone.at(zone), control, norm, Math.sqrt(errorSquared), threat);
    }

    private double mean(int band, int zone) {
      return sums[band][zone] / frames[band];
    }

    private double variance(int band, int zone) {
      return Math.max(0, squares[band][zone] / frames[band] - Math.pow(mean(band, zone), 2));
    }
  }
}
