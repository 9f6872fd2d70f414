package dev.touchline.join;

import dev.touchline.event.Action;
import dev.touchline.join.Candidates.Candidate;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tries event feeds against one tracking feed. */
public final class Linker {
  /** Seconds that a frame may be from an action and still show who made it. */
  private static final double SAME_INSTANT = 0.06;

  /** Other actions may be logged away from the ball. */
  private static final Set<Action.Type> ON_THE_BALL =
      EnumSet.of(
          Action.Type.PASS,
          Action.Type.SHOT,
          Action.Type.CARRY,
          Action.Type.CONTROL,
          Action.Type.CLEARANCE);

  private final MatchSheet sheet;
  private final Tracking tracking;
  private final IdMapping mapping;
  private final List<BallClock> ballClocks;

  public Linker(MatchSheet sheet, Tracking tracking, IdMapping mapping) {
    this.sheet = sheet;
    this.tracking = tracking;
    this.mapping = mapping;
    ballClocks = tracking.periods().stream().map(BallClock::new).toList();
  }

  /** A link to each candidate that is of this match. Actions are fetched only when needed. */
  public List<Link> links(List<Candidate> candidates, Function<MatchSheet, List<Action>> actions) {
    List<Link> links = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (links.isEmpty() || candidate.alike()) {
        link(candidate, actions.apply(candidate.events())).ifPresent(links::add);
      }
    }
    return links;
  }

  /** How many of some actions fall on frames that show the ball, if the two clocks agree. */
  public int actionsWithTheBall(List<Action> actions) {
    int count = 0;
    for (TrackedPeriod period : tracking.periods()) {
      for (Action action : actions) {
        int frame = period.clock().nearest(action.seconds());
        if (action.period() == period.number()
            && Math.abs(period.clock().seconds(frame) - action.seconds()) <= SAME_INSTANT
            && period.ball().seenAt(frame)) {
          count++;
        }
      }
    }
    return count;
  }

  private Optional<Link> link(Candidate candidate, List<Action> actions) {
    List<Action> onTheBall =
        actions.stream().filter(action -> ON_THE_BALL.contains(action.type())).toList();
    List<Boolean> waysRound = waysRound(candidate.events());
    for (boolean swapped : waysRound) {
      List<Link.Clock> clocks = clocks(candidate.events(), onTheBall, swapped);
      if (clocks.stream().anyMatch(Link.Clock::measured)) {
        return Optional.of(link(candidate, swapped, clocks, onTheBall));
      }
    }
    if (candidate.basis() == Link.Basis.BALL) {
      return Optional.empty();
    }
    boolean swapped = waysRound.get(0);
    return Optional.of(
        link(candidate, swapped, clocks(candidate.events(), List.of(), swapped), List.of()));
  }

  /** Whether the sides may be swapped. Ids settle it; otherwise the ball has to. */
  private List<Boolean> waysRound(MatchSheet events) {
    for (Side tracked : Side.values()) {
      for (Side logged : Side.values()) {
        TeamId first = sheet.team(tracked).id();
        TeamId second = events.team(logged).id();
        if (first.equals(second) || mapping.pairs(first, second)) {
          return List.of(tracked != logged);
        }
      }
    }
    return List.of(false, true);
  }

  private List<Link.Clock> clocks(MatchSheet events, List<Action> actions, boolean swapped) {
    double alongScale = sheet.pitch().length() / events.pitch().length();
    double acrossScale = sheet.pitch().width() / events.pitch().width();
    List<Link.Clock> clocks = new ArrayList<>();
    for (int index = 0; index < ballClocks.size(); index++) {
      TrackedPeriod period = tracking.periods().get(index);
      List<BallClock.Mark> marks = new ArrayList<>();
      for (Action action : actions) {
        if (action.period() == period.number() && !Float.isNaN(action.x())) {
          int sign = period.attackOf(Link.across(action.side(), swapped)).sign();
          marks.add(
              new BallClock.Mark(
                  action.seconds(),
                  sign * alongScale * action.x(),
                  sign * acrossScale * action.y()));
        }
      }
      if (events.periods().stream().anyMatch(logged -> logged.number() == period.number())) {
        clocks.add(ballClocks.get(index).measure(marks));
      }
    }
    return clocks;
  }

  private Link link(
      Candidate candidate, boolean swapped, List<Link.Clock> clocks, List<Action> actions) {
    List<PlayerLinks.Touch> touches = new ArrayList<>();
    for (Link.Clock clock : clocks) {
      if (clock.measured()) {
        addTouches(touches, actions, clock, swapped);
      }
    }
    PlayerLinks players = new PlayerLinks(mapping, touches);
    for (Side side : Side.values()) {
      players.link(sheet.team(side), candidate.events().team(Link.across(side, swapped)));
    }
    return new Link(
        sheet.id(),
        candidate.events().id(),
        candidate.basis(),
        swapped,
        clocks,
        players.links(),
        touches.size(),
        players.touchesByNearest());
  }

  /** Pairs each action that falls on a frame with the team-mate nearest the ball in that frame. */
  private void addTouches(
      List<PlayerLinks.Touch> touches, List<Action> actions, Link.Clock clock, boolean swapped) {
    TrackedPeriod period = tracking.period(clock.period()).orElseThrow();
    int lastFrame = -1;
    for (Action action : actions) {
      if (action.period() == period.number() && action.player() != null) {
        double seconds = action.seconds() + clock.offset();
        int frame = period.clock().nearest(seconds);
        if (frame != lastFrame
            && Math.abs(period.clock().seconds(frame) - seconds) <= SAME_INSTANT) {
          TrackedPlayer nearest =
              nearestToBall(
                  period.playersOf(Link.across(action.side(), swapped)), period.ball(), frame);
          lastFrame = frame;
          if (nearest != null) {
            touches.add(new PlayerLinks.Touch(action.player(), nearest.id()));
          }
        }
      }
    }
  }

  static @Nullable TrackedPlayer nearestToBall(List<TrackedPlayer> players, Track ball, int frame) {
    TrackedPlayer nearest = null;
    double least = Double.POSITIVE_INFINITY;
    for (TrackedPlayer player : players) {
      double dx = player.track().x(frame) - ball.x(frame);
      double dy = player.track().y(frame) - ball.y(frame);
      if (dx * dx + dy * dy < least) {
        least = dx * dx + dy * dy;
        nearest = player;
      }
    }
    return nearest;
  }
}
