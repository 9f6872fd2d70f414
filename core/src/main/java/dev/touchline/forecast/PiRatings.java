package dev.touchline.forecast;

import dev.touchline.history.Competition;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.EnumVector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Constantinou and Fenton's pi-ratings. Each team has a home and an away rating, which every match
 * moves by how far its goal difference missed the one that the ratings expected.
 */
final class PiRatings {
  // The authors' learning rates: λ for the venue played, and γ for carrying it to the other.
  private static final double LEARNING = 0.035;
  private static final double CARRY_OVER = 0.7;

  /** Their c, which damps large scores. */
  private static final double SCALE = 3;

  private final Map<TeamId, EnumVector<Side>> ratings = new HashMap<>();

  /** Takes the matches earliest first. */
  PiRatings(List<PlayedMatch> matches) {
    for (PlayedMatch match : matches) {
      Score score = match.sheet().scoreAfterNinety().orElse(null);
      if (score != null) {
        TeamId home = match.sheet().home().id();
        TeamId away = match.sheet().away().id();
        boolean neutral = Competition.onNeutralGround(match.sheet());
        double error = score.leadOf(Side.HOME) - margin(home, away, neutral);
        double step = LEARNING * Math.signum(error) * SCALE * Math.log10(1 + Math.abs(error));
        move(home, Side.HOME, neutral, step);
        move(away, Side.AWAY, neutral, -step);
      }
    }
  }

  /** The goals by which the home side is expected to win. */
  double margin(TeamId home, TeamId away, boolean neutral) {
    return goals(rating(home, Side.HOME, neutral)) - goals(rating(away, Side.AWAY, neutral));
  }

  /** The method has no neutral ground, so there the two ratings are averaged. */
  double rating(TeamId team, Side venue, boolean neutral) {
    EnumVector<Side> both = of(team);
    return neutral ? (both.get(Side.HOME) + both.get(Side.AWAY)) / 2 : both.get(venue);
  }

  private void move(TeamId team, Side venue, boolean neutral, double step) {
    of(team).add(venue, step);
    of(team).add(venue.opponent(), neutral ? step : CARRY_OVER * step);
  }

  private EnumVector<Side> of(TeamId team) {
    return ratings.computeIfAbsent(team, id -> new EnumVector<>(List.of(Side.values())));
  }

  /** The margin against an average team. */
  private static double goals(double rating) {
    return Math.signum(rating) * (Math.pow(10, Math.abs(rating) / SCALE) - 1);
  }
}
