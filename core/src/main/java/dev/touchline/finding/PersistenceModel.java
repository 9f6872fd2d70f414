package dev.touchline.finding;

import dev.touchline.finding.measure.Measure;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What is known of each measure before a competition is seen. Nothing here has a unit, so it
 * carries over to vendors who count differently.
 *
 * @param memoryDays after so long, 1/e of a team's difference from the norm is left
 * @param confidence scales every forecast's standard score, so that stated probabilities come true
 * @param usual for a measure that the fitted matches did not record
 */
public record PersistenceModel(
    double memoryDays, double confidence, Prior usual, SortedMap<String, Prior> measures) {

  public PersistenceModel {
    measures = Collections.unmodifiableSortedMap(new TreeMap<>(measures));
    if (!(memoryDays > 0 && confidence > 0)) {
      throw new IllegalArgumentException("memory and confidence must be above zero");
    }
  }

  /**
   * What moves one measure.
   *
   * @param team the variance between teams, over that between one team's matches
   * @param opponent likewise for what teams do to their opponents' values
   * @param home the gain from playing at home, in standard deviations of a match's value
   * @param lead likewise from being ahead throughout
   */
  public record Prior(double team, double opponent, double home, double lead) {
    public Prior {
      if (!(team > 0 && opponent >= 0 && Double.isFinite(team + opponent + home + lead))) {
        throw new IllegalArgumentException("a ratio of variances must be above zero");
      }
    }
  }

  Prior of(Measure measure) {
    return measures.getOrDefault(measure.name(), usual);
  }
}
