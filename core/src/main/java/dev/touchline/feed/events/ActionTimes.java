package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When each player of one side acted, which is the play's evidence of who was on the pitch. */
final class ActionTimes {
  /** With fewer fouls than this and no other action, a player may have been booked on the bench. */
  private static final int FOULS_IN_PLAY = 3;

  private final Map<PlayerId, List<Moment>> times = new LinkedHashMap<>();
  private final List<Period> periods;

  ActionTimes(List<Action> play, Side side, List<Period> periods) {
    this.periods = periods;
    Map<PlayerId, List<Moment>> fouls = new LinkedHashMap<>();
    for (Action action : play) {
      if (action.side() == side && action.player() != null) {
        (action.type() == Action.Type.FOUL ? fouls : times)
            .computeIfAbsent(action.player(), player -> new ArrayList<>())
            .add(action.at());
      }
    }
    fouls.values().removeIf(committed -> committed.size() < FOULS_IN_PLAY);
    fouls.forEach(times::putIfAbsent);
  }

  /** Everybody who acts, in order of first action. */
  List<PlayerId> players() {
    return times.keySet().stream().sorted(Comparator.comparing(this::first)).toList();
  }

  List<Moment> of(@Nullable PlayerId player) {
    return times.getOrDefault(player, List.of());
  }

  /** The final whistle for a player who never acts. */
  Moment first(@Nullable PlayerId player) {
    return of(player).isEmpty() ? end() : of(player).get(0);
  }

  /** The kick-off for a player who never acts. */
  Moment last(@Nullable PlayerId player) {
    return of(player).isEmpty() ? start() : of(player).get(of(player).size() - 1);
  }

  int countBefore(@Nullable PlayerId player, Moment moment) {
    return (int) of(player).stream().filter(at -> at.isBefore(moment)).count();
  }

  int countFrom(@Nullable PlayerId player, Moment moment) {
    return of(player).size() - countBefore(player, moment);
  }

  /** Counts one player's actions as another's. */
  void transfer(PlayerId from, PlayerId to) {
    times.put(to, Stream.concat(of(from).stream(), of(to).stream()).sorted().toList());
    times.remove(from);
  }

  Moment start() {
    return periods.get(0).whole().from();
  }

  Moment end() {
    return periods.get(periods.size() - 1).whole().until();
  }

  /** Seconds of play from one moment to a later one. */
  double secondsBetween(Moment from, Moment until) {
    return Interval.between(from, until, periods).stream().mapToDouble(Interval::duration).sum();
  }
}
