package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.numeric.Clamp;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A match's clock from left to right, its periods side by side, with goals, cards and changes. */
final class MatchAxis {
  /** Pixels kept below a chart for substitutions and minutes. */
  static final double BELOW = 36;

  private static final double GOAL_ROOM = 34;
  private static final double BREAK = 6;
  private static final double RIGHT_MARGIN = 12;
  private static final List<Integer> TICK_MINUTES = List.of(1, 5, 15);
  private static final double NARROWEST_TICK = 40;
  private static final double TICK_LABEL = 26;

  private final MatchSheet match;
  private final double left;
  private final double pixelsPerSecond;

  MatchAxis(MatchSheet match, double left, Width width) {
    this.match = match;
    this.left = left;
    double breaks = BREAK * (match.periods().size() - 1);
    double seconds = match.periods().stream().mapToDouble(Period::duration).sum();
    pixelsPerSecond = (width.pixels() - left - RIGHT_MARGIN - breaks) / Math.max(1, seconds);
  }

  /** Where a chart starts, under the room that goals need. */
  double top() {
    return match.incidents().stream().anyMatch(MatchAxis::isGoal) ? GOAL_ROOM : 0;
  }

  double x(Moment moment) {
    double x = left;
    for (Period period : match.periods()) {
      if (period.number() >= moment.period()) {
        boolean within = period.number() == moment.period();
        double seconds = within ? Clamp.between(0, moment.seconds(), period.duration()) : 0;
        return x + seconds * pixelsPerSecond;
      }
      x += period.duration() * pixelsPerSecond + BREAK;
    }
    return x - BREAK;
  }

  /** Tells the app's script which moment a mark stands for, if there is tracking to replay. */
  Element timed(Element mark, Moment moment) {
    return match.hasTracking()
        ? mark.withData("period", Integer.toString(moment.period()))
            .withData("start", Element.number(moment.seconds()))
        : mark;
  }

  /** A pale panel for each period. */
  void drawGround(Canvas canvas, double bottom) {
    for (Period period : match.periods()) {
      Point corner = new Point(x(period.whole().from()), top());
      Box panel = Box.between(corner, new Point(x(period.whole().until()), bottom));
      canvas.add(Element.rectangle(panel).fill(Colour.RULE.tint(0.4)));
      canvas.keepClear(panel);
    }
  }

  void drawMinutes(Canvas canvas, double bottom) {
    int tickMinutes =
        TICK_MINUTES.stream()
            .filter(minutes -> 60 * minutes * pixelsPerSecond >= NARROWEST_TICK)
            .findFirst()
            .orElse(TICK_MINUTES.get(TICK_MINUTES.size() - 1));
    for (Period period : match.periods()) {
      int start = Period.clockMinutesAtStart(period.number());
      int end = Period.clockMinutesAtStart(period.number() + 1);
      boolean last = period.equals(match.periods().get(match.periods().size() - 1));
      for (int minute = start; minute < end + (last ? 1 : 0); minute += tickMinutes) {
        double seconds = 60.0 * (minute - start);
        double x = x(new Moment(period.number(), seconds));
        boolean clearOfNextPeriod = last || x(new Moment(period.number() + 1, 0)) - x >= TICK_LABEL;
        if (seconds <= period.duration() && clearOfNextPeriod) {
          canvas.write(minute + "'", x, bottom + BELOW - 8, Lettering.NOTE, Anchor.MIDDLE);
        }
      }
    }
  }

  /** Every goal, with the new score when it is known. */
  void drawGoals(Canvas canvas, double bottom) {
    for (Incident incident : match.incidents()) {
      if (isGoal(incident)) {
        drawGoal(canvas, incident, bottom);
      }
    }
  }

  /** One side's substitutions and cards, under the chart. */
  void drawBench(Canvas canvas, Side side, double bottom) {
    for (Incident incident : match.incidents()) {
      if (incident.side() != side) {
        continue;
      }
      Point at = new Point(x(incident.at()), bottom + 10);
      if (incident.kind() == Incident.Kind.SUBSTITUTION) {
        mark(
            canvas,
            incident,
            at,
            Symbol.TRIANGLE,
            Colour.of(side),
            match.team(side).name() + " substitution");
      } else if (incident.isDismissal()) {
        mark(canvas, incident, at, Symbol.CARD, Colour.RED_CARD, "Sent off");
      } else if (incident.kind() == Incident.Kind.YELLOW_CARD) {
        mark(canvas, incident, at, Symbol.CARD, Colour.YELLOW_CARD, "Booked");
      }
    }
  }

  private static boolean isGoal(Incident incident) {
    return incident.isGoalFor(Side.HOME) || incident.isGoalFor(Side.AWAY);
  }

  private void drawGoal(Canvas canvas, Incident goal, double bottom) {
    Side scorers = goal.isGoalFor(Side.HOME) ? Side.HOME : Side.AWAY;
    Point at = new Point(x(goal.at()), top() - 8);
    Colour colour = Colour.of(scorers);
    canvas.add(
        timed(Element.line(at, new Point(at.x(), bottom)), goal.at())
            .stroke(colour, 1, 0.7)
            .dashed()
            .tip(goal.at().minuteLabel() + " Goal"));
    mark(canvas, goal, at, Symbol.RING, colour, match.team(scorers).name() + " goal");
    Moment justAfter = new Moment(goal.at().period(), Math.nextUp(goal.at().seconds()));
    String score = match.scoreBefore(justAfter).map(Object::toString).orElse("");
    canvas.label(score, at, 5, Lettering.STRONG.in(colour));
  }

  private void mark(
      Canvas canvas, Incident incident, Point at, Symbol symbol, Colour colour, String meaning) {
    String who = nameOf(incident.player(), incident.side()).map(name -> ": " + name).orElse("");
    String on =
        nameOf(incident.replacement(), incident.side()).map(" off, %s on"::formatted).orElse("");
    canvas.add(
        timed(symbol.at(at, 5, colour), incident.at())
            .tip(incident.at().minuteLabel() + " " + meaning + who + on));
    canvas.key(symbol, colour, meaning);
  }

  private Optional<String> nameOf(@Nullable PlayerId player, Side side) {
    return Optional.ofNullable(player).flatMap(match.team(side)::find).map(Player::name);
  }
}
