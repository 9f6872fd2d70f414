package dev.touchline.backtest;

import static java.util.stream.Collectors.groupingBy;

import dev.touchline.match.MatchSheet;
import dev.touchline.numeric.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * How often things happened that were given a chance in one band. For honest chances the rate
 * observed is near the mean stated.
 */
public record Reliability(double from, double to, int cases, double stated, Estimate observed) {
  private static final int BANDS = 10;

  record Claim(MatchSheet match, double chance, boolean happened) {}

  /** The bands that have any claims. */
  static List<Reliability> of(List<Claim> claims) {
    Map<Integer, List<Claim>> bands =
        claims.stream()
            .collect(
                groupingBy(
                    claim -> Math.min(BANDS - 1, (int) (claim.chance() * BANDS)),
                    TreeMap::new,
                    Collectors.toList()));
    List<Reliability> table = new ArrayList<>();
    bands.forEach(
        (band, inBand) ->
            table.add(
                new Reliability(
                    (double) band / BANDS,
                    (band + 1.0) / BANDS,
                    inBand.size(),
                    inBand.stream().mapToDouble(Claim::chance).average().orElseThrow(),
                    ByMatch.mean(inBand, Claim::match, claim -> claim.happened() ? 1 : 0))));
    return table;
  }
}
