package dev.touchline.finding;

import dev.touchline.finding.measure.Amount;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.history.Competition;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.value.Calibration;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One side's measures in one match: the unit of evidence. */
public final class Performance {
  private final MatchSheet match;
  private final Side side;
  private final double[] amounts = new double[Measures.ALL.size()];
  private final double[] exposures = new double[Measures.ALL.size()];

  public Performance(MatchSheet match, Side side, List<Amount> measured) {
    this.match = match;
    this.side = side;
    for (Amount one : measured) {
      int place = Measures.placeOf(one.measure());
      amounts[place] = one.amount();
      exposures[place] = one.exposure();
    }
  }

  private Performance(Performance raw, double factor) {
    match = raw.match;
    side = raw.side;
    for (int place = 0; place < amounts.length; place++) {
      amounts[place] =
          raw.amounts[place] * (Measures.ALL.get(place).unit().isExpectedGoals() ? factor : 1);
      exposures[place] = raw.exposures[place];
    }
  }

  /** With its expected goals at the competition's level. */
  public Performance calibrated(Calibration calibration) {
    return new Performance(this, calibration.factor());
  }

  /** Each team's performances, in the order given. */
  public static SortedMap<TeamId, List<Performance>> byTeam(List<Performance> performances) {
    return performances.stream()
        .collect(Collectors.groupingBy(Performance::team, TreeMap::new, Collectors.toList()));
  }

  public MatchSheet match() {
    return match;
  }

  public Side side() {
    return side;
  }

  public TeamId team() {
    return match.team(side).id();
  }

  public TeamId opponent() {
    return match.team(side.opponent()).id();
  }

  /** NaN where the match does not record it. */
  public double value(Measure measure) {
    return measure.unit().value(amount(measure), exposure(measure));
  }

  double amount(Measure measure) {
    return amounts[Measures.placeOf(measure.name())];
  }

  double exposure(Measure measure) {
    return exposures[Measures.placeOf(measure.name())];
  }

  /** 1 at home, -1 away, and 0 on neutral ground. */
  int venue() {
    if (Competition.onNeutralGround(match)) {
      return 0;
    }
    return side == Side.HOME ? 1 : -1;
  }
}
