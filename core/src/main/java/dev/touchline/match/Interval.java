package dev.touchline.match;

/** Seconds of one period, from {@code start} up to but not including {@code end}. */
public record Interval(int period, double start, double end) {
  public double duration() {
    return end - start;
  }

  public Moment from() {
    return new Moment(period, start);
  }

  public Moment until() {
    return new Moment(period, end);
  }

  public boolean contains(Moment moment) {
    return moment.period() == period && moment.seconds() >= start && moment.seconds() < end;
  }

  /** Seconds that lie in both. */
  public double overlap(Interval other) {
    return period != other.period
        ? 0
        : Math.max(0, Math.min(end, other.end) - Math.max(start, other.start));
  }
}
