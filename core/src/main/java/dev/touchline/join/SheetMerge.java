package dev.touchline.join;

import dev.touchline.feed.events.EventFeed;
import dev.touchline.match.Incident;
import dev.touchline.match.LazyList;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes one sheet of the tracking's and the events', which already share ids, sides and clock. */
final class SheetMerge {
  /** The share of the events' playing time that tracking must cover to say who played when. */
  private static final double NEARLY_WHOLE = 0.9;

  private final MatchSheet tracking;
  private final MatchSheet events;

  SheetMerge(MatchSheet tracking, MatchSheet events) {
    this.tracking = SheetGaps.filled(tracking, events);
    this.events = events;
  }

  /** The topics of the events' notes that are about things now taken from the tracking. */
  Set<String> supersededTopics() {
    return trackingIsWhole()
        ? Set.of(EventFeed.MATCH_SHEET, EventFeed.LINE_UPS, EventFeed.NO_LINE_UP)
        : Set.of(EventFeed.MATCH_SHEET);
  }

  MatchSheet sheet() {
    MatchDetails details = tracking.details();
    boolean finished =
        (details.finished() && events.details().finished()) || tracking.score() != null;
    return new MatchSheet(
        tracking.id(),
        tracking.kickOff(),
        events.simulated() ? events.competition() : tracking.competition(),
        team(Side.HOME),
        team(Side.AWAY),
        tracking.score() != null || !finished ? tracking.score() : events.score(),
        tracking.pitch(),
        new LazyList<>(() -> Period.longestOf(tracking.periods(), events.periods())),
        new LazyList<>(this::incidents),
        true,
        true,
        details
            .withState(finished, events.details().lacksQualifiers())
            .withUntimed(new LazyList<>(this::untimed)));
  }

  private boolean trackingIsWhole() {
    return minutes(tracking) >= NEARLY_WHOLE * minutes(events);
  }

  /** Each kind comes from one feed, so that nothing is counted twice. */
  private List<Incident> incidents() {
    Predicate<Incident> goal = Incident::isGoal;
    Predicate<Incident> change = incident -> incident.kind() == Incident.Kind.SUBSTITUTION;
    Predicate<Incident> card = goal.or(change).negate();
    boolean trackingTimesGoals = tracking.goalsAgreeWithScore() && !events.goalsAgreeWithScore();
    return Stream.of(
            (trackingTimesGoals ? tracking : events).incidents().stream().filter(goal),
            (events.incidents().stream().anyMatch(card) ? events : tracking)
                .incidents().stream().filter(card),
            (trackingIsWhole() ? tracking : events).incidents().stream().filter(change))
        .flatMap(Function.identity())
        .sorted(Comparator.comparing(Incident::at))
        .toList();
  }

  /** The events' own, and those of the tracking that the events do not have, timed or not. */
  private List<MatchDetails.Untimed> untimed() {
    List<MatchDetails.Untimed> further = new ArrayList<>(tracking.details().untimed());
    events.details().untimed().forEach(further::remove);
    List<Incident> newlyTimed = new ArrayList<>(incidents());
    newlyTimed.removeAll(tracking.incidents());
    return Stream.concat(
            events.details().untimed().stream(),
            tracking.details().withUntimed(further, newlyTimed).untimed().stream())
        .toList();
  }

  private TeamSheet team(Side side) {
    TeamSheet tracked = tracking.team(side);
    TeamSheet logged = events.team(side);
    return new TeamSheet(
        tracked.id(),
        tracked.name(),
        logged.listedFormation() != null ? logged.listedFormation() : tracked.listedFormation(),
        new LazyList<>(() -> squad(tracked, logged)),
        tracked.coach(),
        new LazyList<>(() -> (logged.formations().isEmpty() ? tracked : logged).formations()));
  }

  /** Somebody whom only the other feed knows gets no minutes: they may be a team-mate's. */
  private List<Player> squad(TeamSheet tracked, TeamSheet logged) {
    boolean byTracking = trackingIsWhole();
    List<Player> squad = new ArrayList<>();
    for (Player player : tracked.squad()) {
      Player other = logged.find(player.id()).orElse(player.withPlay(false, List.of()));
      Player timed = byTracking ? player : other;
      squad.add(
          player
              .withPlay(timed.starter(), timed.onPitch())
              .withPlacements((other.positions().isEmpty() ? player : other).positions()));
    }
    logged.squad().stream()
        .filter(player -> tracked.find(player.id()).isEmpty())
        .forEach(player -> squad.add(byTracking ? player.withPlay(false, List.of()) : player));
    return squad;
  }

  private static double minutes(MatchSheet sheet) {
    return Stream.of(sheet.home(), sheet.away())
        .flatMap(team -> team.squad().stream())
        .mapToDouble(Player::minutes)
        .sum();
  }
}
