package dev.touchline.match;

/** A point in a match, in seconds from the start of its period. */
public record Moment(int period, double seconds) implements Comparable<Moment> {
  public static final Moment KICK_OFF = new Moment(1, 0);

  /** Later than all play, however long the match. */
  public static final Moment FINAL_WHISTLE = new Moment(Period.LAST + 1, 0);

  /** From the seconds that the stadium clock shows, which resumes at 45:00 after half-time. */
  public static Moment onStadiumClock(int period, double clockSeconds) {
    return new Moment(period, clockSeconds - 60.0 * Period.clockMinutesAtStart(period));
  }

  @Override
  public int compareTo(Moment other) {
    return period != other.period
        ? Integer.compare(period, other.period)
        : Double.compare(seconds, other.seconds);
  }

  public boolean isBefore(Moment other) {
    return compareTo(other) < 0;
  }

  /** Minutes on the stadium clock, where first-half added time overlaps the second half. */
  public double clockMinutes() {
    return Period.clockMinutesAtStart(period) + seconds / 60;
  }

  /** The minute as football writes it: 23' or 45+2'. */
  public String minuteLabel() {
    int minute = (int) clockMinutes() + 1;
    int regulationEnd = Period.clockMinutesAtStart(period + 1);
    return (minute > regulationEnd ? regulationEnd + "+" + (minute - regulationEnd) : minute) + "'";
  }
}
