package dev.touchline.tracking;

import java.util.List;
import java.util.Optional;

/** A match's frames: the periods that have any, in order. */
public record Tracking(List<TrackedPeriod> periods) {
  public static final Tracking NONE = new Tracking(List.of());

  public Tracking {
    periods = List.copyOf(periods);
  }

  public List<Possession> possessions() {
    return periods.stream().flatMap(period -> period.possessions().stream()).toList();
  }

  public Optional<TrackedPeriod> period(int number) {
    return periods.stream().filter(period -> period.number() == number).findFirst();
  }
}
