package dev.touchline.feed.events;

import dev.touchline.match.Incident;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.numeric.Clamp;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one list of the goals, cards and substitutions that events and match sheet both report. */
final class Incidents {
  static final Comparator<Incident> BY_TIME = Comparator.comparing(Incident::at);

  /** A player is booked once, sent off once, and replaced by a given team-mate once. */
  private record Identity(
      Incident.Kind kind, Side side, @Nullable PlayerId player, @Nullable PlayerId replacement) {
    static Identity of(Incident incident) {
      var kind = incident.isDismissal() ? Incident.Kind.RED_CARD : incident.kind();
      return new Identity(kind, incident.side(), incident.player(), incident.replacement());
    }
  }

  private Incidents() {}

  /** Of two reports the first in the list is kept. Goals among the others are passed over. */
  static List<Incident> merge(List<Incident> goals, List<Incident> others, List<Period> periods) {
    List<Incident> merged = new ArrayList<>(goals);
    Set<Identity> seen = new HashSet<>();
    for (Incident incident : others) {
      Moment at = withinPlay(incident.at(), periods);
      if (!incident.isGoal() && at != null && seen.add(Identity.of(incident))) {
        merged.add(incident.movedTo(at));
      }
    }
    merged.sort(BY_TIME);
    return merged;
  }

  /** A change made in the interval counts from the kick-off after it. */
  private static @Nullable Moment withinPlay(Moment moment, List<Period> periods) {
    for (Period period : periods) {
      if (period.number() == moment.period() && !Double.isNaN(moment.seconds())) {
        return new Moment(period.number(), Clamp.between(0, moment.seconds(), period.duration()));
      }
    }
    return null;
  }

  static boolean within(double seconds, Incident first, Incident second) {
    return first.at().period() == second.at().period()
        && Math.abs(first.at().seconds() - second.at().seconds()) <= seconds;
  }
}
