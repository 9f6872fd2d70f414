package dev.touchline.join;

import dev.touchline.feed.events.EventFeed;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes one sheet of two that already share their ids, sides and clock. */
final class SheetMerge {
  /** The share of the events' playing time that tracking must cover to say who played when. */
  private static final double NEARLY_WHOLE = 0.9;

  private final MatchSheet tracking;
  private final MatchSheet events;
  private final MatchSheet storedTracking;
  private final boolean trackingIsWhole;

  /** The stored sheet shows which of the tracking's names are stand-ins. */
  SheetMerge(MatchSheet tracking, MatchSheet events, MatchSheet storedTracking) {
    this.tracking = tracking;
    this.events = events;
    this.storedTracking = storedTracking;
    trackingIsWhole = minutes(tracking) >= NEARLY_WHOLE * minutes(events);
  }

  /** The topics of the events' notes that are about things now taken from the tracking. */
  Set<String> supersededTopics() {
    return trackingIsWhole
        ? Set.of(EventFeed.MATCH_SHEET, EventFeed.LINE_UPS, EventFeed.NO_LINE_UP)
        : Set.of(EventFeed.MATCH_SHEET);
  }

  MatchSheet sheet() {
    return new MatchSheet(
        tracking.id(),
        tracking.kickOff() != null ? tracking.kickOff() : events.kickOff(),
        tracking.competition().isEmpty() || events.simulated()
            ? events.competition()
            : tracking.competition(),
        team(Side.HOME),
        team(Side.AWAY),
        tracking.score() != null ? tracking.score() : events.score(),
        tracking.pitch(),
        periods(),
        incidents(),
        true,
        true,
        events.details());
  }

  private List<Period> periods() {
    Map<Integer, Double> longest = new TreeMap<>();
    Stream.concat(tracking.periods().stream(), events.periods().stream())
        .forEach(period -> longest.merge(period.number(), period.duration(), Math::max));
    return longest.entrySet().stream()
        .map(entry -> new Period(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** Each kind comes from one feed, so that nothing is counted twice. */
  private List<Incident> incidents() {
    Predicate<Incident> goal =
        incident -> incident.isGoalFor(Side.HOME) || incident.isGoalFor(Side.AWAY);
    Predicate<Incident> change = incident -> incident.kind() == Incident.Kind.SUBSTITUTION;
    Predicate<Incident> card = goal.or(change).negate();
    boolean trackingTimesGoals = tracking.goalsAgreeWithScore() && !events.goalsAgreeWithScore();
    return Stream.of(
            (trackingTimesGoals ? tracking : events).incidents().stream().filter(goal),
            (events.incidents().stream().anyMatch(card) ? events : tracking)
                .incidents().stream().filter(card),
            (trackingIsWhole ? tracking : events).incidents().stream().filter(change))
        .flatMap(Function.identity())
        .sorted(Comparator.comparing(Incident::at))
        .toList();
  }

  private TeamSheet team(Side side) {
    TeamSheet tracked = tracking.team(side);
    TeamSheet logged = events.team(side);
    List<Player> squad = new ArrayList<>();
    for (int index = 0; index < tracked.squad().size(); index++) {
      Player player = tracked.squad().get(index);
      boolean named =
          !Identities.isMadeUp(storedTracking.team(side).squad().get(index).id(), storedTracking);
      squad.add(
          logged
              .find(player.id())
              .map(other -> merged(player, other, named))
              .orElseGet(() -> trackingIsWhole ? player : withoutMinutes(player)));
    }
    logged.squad().stream()
        .filter(player -> tracked.find(player.id()).isEmpty())
        .forEach(player -> squad.add(trackingIsWhole ? withoutMinutes(player) : player));
    boolean named = !Identities.isMadeUp(storedTracking.team(side).id(), storedTracking);
    return new TeamSheet(
        tracked.id(),
        named ? tracked.name() : logged.name(),
        logged.listedFormation() != null ? logged.listedFormation() : tracked.listedFormation(),
        squad);
  }

  private Player merged(Player tracked, Player logged, boolean named) {
    Player timed = trackingIsWhole ? tracked : logged;
    boolean loggedIsFiner =
        tracked.position() == Position.UNKNOWN
            || (!tracked.position().isExact() && logged.position().isExact());
    return new Player(
        tracked.id(),
        named ? tracked.name() : logged.name(),
        tracked.shirt() != null ? tracked.shirt() : logged.shirt(),
        loggedIsFiner ? logged.position() : tracked.position(),
        timed.starter(),
        timed.onPitch());
  }

  /** Somebody whom only the other feed knows gets no minutes: they may be a team-mate's. */
  private static Player withoutMinutes(Player player) {
    return new Player(
        player.id(), player.name(), player.shirt(), player.position(), false, List.of());
  }

  private static double minutes(MatchSheet sheet) {
    return Stream.of(sheet.home(), sheet.away())
        .flatMap(team -> team.squad().stream())
        .mapToDouble(Player::minutes)
        .sum();
  }
}
