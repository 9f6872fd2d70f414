package dev.touchline.web;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Surface;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.space.Mover;
import dev.touchline.space.Scene;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;

/**
 * One moment of a match's tracking, seen from above with the ends as in the stadium.
 *
 * @param seconds from the start of the period
 * @param control whether to shade the space that each side controls
 */
record Replay(
    MatchSheet match, Tracking tracking, TrackedPeriod period, double seconds, boolean control) {
  static final String TITLE = "The play from above";

  /** Seconds from a frame beyond which it no longer shows the moment. */
  private static final double FARTHEST_FRAME = 5;

  /** Seconds of tracked play shown before a goal or a change of shape. */
  private static final double LEAD_IN = 20;

  private static final double[] CONTROL_LEVELS = {0.55, 0.7, 0.9};
  private static final double DISC_SIZE = 0.85;

  /** At the time {@code t}, or a little before the {@code moment}, or else at the first frame. */
  static Replay of(Edition edition, Address address) {
    MatchSheet match = edition.match(address);
    Tracking tracking = edition.workspace().tracking(match);
    if (tracking.periods().isEmpty()) {
      throw new RefusedException(match.title() + " has no tracking to replay.");
    }
    int number = address.count("period").orElse(tracking.periods().get(0).number());
    TrackedPeriod period =
        tracking
            .period(number)
            .orElseThrow(() -> new RefusedException("Period " + number + " has no tracking."));
    double seconds =
        address
            .number("t")
            .or(
                () ->
                    address
                        .number("moment")
                        .map(moment -> leadInTo(moment, stretchesOf(number, period.clock()))))
            .orElse(period.clock().seconds(0));
    return new Replay(match, tracking, period, seconds, address.all("control").contains("on"));
  }

  /** The period without the gaps in its tracking, in order; never empty. */
  List<Interval> stretches() {
    return stretchesOf(period.number(), period.clock());
  }

  static List<Interval> stretchesOf(int period, FrameClock clock) {
    List<Interval> stretches = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= clock.frames(); next++) {
      if (next == clock.frames()
          || clock.seconds(next) - clock.seconds(next - 1) > 2 * FARTHEST_FRAME) {
        stretches.add(new Interval(period, clock.seconds(first), clock.seconds(next - 1)));
        first = next;
      }
    }
    return stretches;
  }

  /** Gaps do not count, or a moment after a long stoppage would open on an empty pitch. */
  static double leadInTo(double moment, List<Interval> stretches) {
    double wanted = LEAD_IN;
    for (int index = stretches.size() - 1; index >= 0; index--) {
      Interval stretch = stretches.get(index);
      double before = Math.max(0, Math.min(moment, stretch.end()) - stretch.start());
      if (before >= wanted) {
        return stretch.start() + before - wanted;
      }
      wanted -= before;
    }
    return stretches.get(0).start();
  }

  Drawing drawing() {
    PitchDrawing pitch = PitchDrawing.across(match.pitch(), Width.TWO_THIRDS);
    // A scene is turned for its defenders to attack rightwards, so theirs needs no turning.
    Side left = period.homeAttacks() == Direction.RIGHTWARDS ? Side.HOME : Side.AWAY;
    int frame = period.clock().nearest(seconds);
    if (Math.abs(period.clock().seconds(frame) - seconds) <= FARTHEST_FRAME) {
      draw(pitch, Scene.of(period, frame, left), left);
    } else {
      pitch.zone(
          new Point(-20, 10), new Point(20, 16), Colour.PAPER, 1, "No tracking at this moment");
    }
    return pitch
        .key(Symbol.DOT, Colour.of(left), match.team(left).name() + ", attacking right")
        .key(Symbol.DOT, Colour.of(left.opponent()), match.team(left.opponent()).name())
        .finish();
  }

  private void draw(PitchDrawing pitch, Scene scene, Side left) {
    if (control && !scene.defenders().isEmpty() && !scene.attackers().isEmpty()) {
      ControlSurface surface = ControlSurface.at(tracking, match.pitch(), scene.at());
      for (Side side : Side.values()) {
        pitch.shade(share(surface, side), Colour.of(side).tint(0.6), CONTROL_LEVELS);
      }
    }
    pitch.players(dots(scene.defenders(), left), Colour.of(left));
    pitch.players(dots(scene.attackers(), left.opponent()), Colour.of(left.opponent()));
    if (scene.showsBall()) {
      pitch.ball(scene.ball());
    }
  }

  private Surface share(ControlSurface surface, Side side) {
    Pitch pitch = match.pitch();
    return Surface.sampled(
        pitch,
        ControlSurface.COLUMNS,
        ControlSurface.ROWS,
        centre -> {
          int column = (int) ((centre.x() / pitch.length() + 0.5) * ControlSurface.COLUMNS);
          int row = (int) ((centre.y() / pitch.width() + 0.5) * ControlSurface.ROWS);
          return side == Side.HOME ? surface.home(column, row) : 1 - surface.home(column, row);
        });
  }

  private List<PlayerDot> dots(List<Mover> players, Side side) {
    SquadLabels squad = new SquadLabels(match.team(side).id(), List.of(match));
    return players.stream()
        .map(player -> squad.dot(player.id(), player.place()))
        .map(named -> new PlayerDot(named.at(), named.shirt(), "", DISC_SIZE))
        .toList();
  }
}
