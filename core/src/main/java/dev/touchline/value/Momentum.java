package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.match.Interval;
import dev.touchline.match.Period;
import dev.touchline.match.Side;
import dev.touchline.numeric.Clamp;
import java.util.ArrayList;
import java.util.List;

/**
 * Which side was on top in one minute of a match.
 *
 * @param homeLead the threat that the home side gained in open play less the away side's, in goals
 *     a minute
 */
public record Momentum(Interval minute, double homeLead) {
  /**
   * Seconds: the standard deviation of the Gaussian kernel that spreads each action over the
   * minutes around it.
   */
  private static final double SMOOTHING = 120;

  /** Every minute of each period. Nothing carries over a break. */
  public static List<Momentum> through(List<Period> periods, List<ActionValue> actions) {
    List<Momentum> minutes = new ArrayList<>();
    for (Period period : periods) {
      double[] leads = new double[(int) Math.ceil(period.duration() / 60)];
      for (ActionValue value : actions) {
        Action action = value.action();
        if (action.period() == period.number() && leads.length > 0) {
          int minute = Clamp.between(0, (int) (action.seconds() / 60), leads.length - 1);
          leads[minute] += action.side() == Side.HOME ? value.gained() : -value.gained();
        }
      }
      for (int minute = 0; minute < leads.length; minute++) {
        Interval span =
            new Interval(
                period.number(), 60.0 * minute, Math.min(period.duration(), 60.0 * (minute + 1)));
        minutes.add(new Momentum(span, smoothed(leads, minute)));
      }
    }
    return minutes;
  }

  private static double smoothed(double[] leads, int minute) {
    double sum = 0;
    double weights = 0;
    for (int other = 0; other < leads.length; other++) {
      double distance = 60.0 * (other - minute) / SMOOTHING;
      double weight = Math.exp(-distance * distance / 2);
      sum += weight * leads[other];
      weights += weight;
    }
    return sum / weights;
  }
}
