package dev.touchline.match;

import java.util.List;
import java.util.Optional;

/** Seconds of one period, from {@code start} up to but not including {@code end}. */
public record Interval(int period, double start, double end) {
  /** The play between two moments, with an interval for each period. */
  public static List<Interval> between(Moment from, Moment until, List<Period> periods) {
    return periods.stream()
        .filter(period -> period.number() >= from.period() && period.number() <= until.period())
        .map(
            period ->
                new Interval(
                    period.number(),
                    period.number() == from.period() ? from.seconds() : 0,
                    period.number() == until.period() ? until.seconds() : period.duration()))
        .filter(interval -> interval.duration() > 0)
        .toList();
  }

  public double duration() {
    return end - start;
  }

  public Moment from() {
    return new Moment(period, start);
  }

  public Moment until() {
    return new Moment(period, end);
  }

  public Moment middle() {
    return new Moment(period, (start + end) / 2);
  }

  /** The part that lies in both; empty where they share no time. */
  public Optional<Interval> sharedWith(Interval other) {
    return overlap(other) > 0
        ? Optional.of(new Interval(period, Math.max(start, other.start), Math.min(end, other.end)))
        : Optional.empty();
  }

  /** The parts that lie in any of some others. */
  public List<Interval> sharedWith(List<Interval> others) {
    return others.stream().flatMap(other -> sharedWith(other).stream()).toList();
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
