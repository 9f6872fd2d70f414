package dev.touchline.simulation;

import java.time.Instant;

/**
 * Everything that decides a simulated match. The play does not depend on the frame rate.
 *
 * @param number the match's id
 * @param frameRate frames a second
 * @param halfSeconds the length of each of the two periods
 */
public record MatchPlan(
    int number,
    Instant kickOff,
    TeamPlan home,
    TeamPlan away,
    double frameRate,
    int halfSeconds,
    long seed) {

  /** The vendor of every simulated id. */
  public static final String VENDOR = "simulated";

  public static final int FULL_HALF_SECONDS = 45 * 60;

  static final Instant OPENING_DAY = Instant.parse("2025-08-16T15:00:00Z");

  public MatchPlan {
    if (!(frameRate > 0 && frameRate <= 1000) || halfSeconds < 1) {
      throw new IllegalArgumentException(
          "cannot film halves of " + halfSeconds + " s at " + frameRate + " frames a second");
    }
  }

  /** Two full halves at five frames a second. */
  public static MatchPlan of(TeamPlan home, TeamPlan away, long seed) {
    return new MatchPlan(1, OPENING_DAY, home, away, 5, FULL_HALF_SECONDS, seed);
  }

  public MatchPlan withFrameRate(double rate) {
    return new MatchPlan(number, kickOff, home, away, rate, halfSeconds, seed);
  }

  public MatchPlan withHalfSeconds(int seconds) {
    return new MatchPlan(number, kickOff, home, away, frameRate, seconds, seed);
  }
}
