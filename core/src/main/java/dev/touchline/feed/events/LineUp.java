package dev.touchline.feed.events;

import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One side's starters and incidents, from which follows who is on the pitch at any moment. */
final class LineUp {
  final Side side;
  final Set<PlayerId> starters = new LinkedHashSet<>();
  private final List<Incident> incidents = new ArrayList<>();

  LineUp(Side side, TeamSheet team, List<Incident> ofBothSides) {
    this.side = side;
    team.starters().forEach(player -> starters.add(player.id()));
    ofBothSides.stream().filter(incident -> incident.side() == side).forEach(this::add);
  }

  /** In order of time. */
  List<Incident> incidents() {
    return List.copyOf(incidents);
  }

  /** The substitutions and dismissals, in order of time. */
  List<Incident> changes() {
    return incidents.stream().filter(Incident::changesTheSide).toList();
  }

  void add(Incident incident) {
    incidents.add(incident);
    incidents.sort(Incidents.BY_TIME);
  }

  void remove(Incident incident) {
    incidents.remove(incident);
  }

  void replace(Incident wrong, Incident right) {
    remove(wrong);
    add(right);
  }

  Incident substitution(Moment at, @Nullable PlayerId leaver, @Nullable PlayerId newcomer) {
    return new Incident(Incident.Kind.SUBSTITUTION, at, side, leaver, newcomer);
  }

  boolean comesOn(PlayerId player) {
    return incidents.stream().anyMatch(incident -> player.equals(incident.replacement()));
  }

  /** Who is on the pitch once the changes made at that moment are done. */
  Set<PlayerId> onPitchAt(Moment moment) {
    Set<PlayerId> onPitch = new LinkedHashSet<>(starters);
    for (Incident change : changes()) {
      if (!moment.isBefore(change.at())) {
        onPitch.remove(change.player());
        Optional.ofNullable(change.replacement()).ifPresent(onPitch::add);
      }
    }
    return onPitch;
  }

  /** The time that a player spends on the pitch. */
  List<Interval> stintsOf(PlayerId player, List<Period> periods) {
    List<Interval> stints = new ArrayList<>();
    Moment since = starters.contains(player) ? Moment.KICK_OFF : null;
    for (Incident change : changes()) {
      if (since != null && player.equals(change.player())) {
        stints.addAll(Interval.between(since, change.at(), periods));
        since = null;
      }
      if (since == null && player.equals(change.replacement())) {
        since = change.at();
      }
    }
    if (since != null) {
      stints.addAll(Interval.between(since, Moment.FINAL_WHISTLE, periods));
    }
    return stints;
  }
}
