package dev.touchline.report.match;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Width;
import dev.touchline.event.Action;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.possession.Outcome;
import dev.touchline.possession.Passage;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One passage of play, pass by pass: the teamwork paper's figure 1. */
final class PassageFigure {
  private static final int FEWEST_PASSES = 2;

  /** Touches drawn, counted back from the end. More would cross one another too often. */
  private static final int MOST_TOUCHES = 8;

  /** Metres between receiving and passing on, below which no run is drawn. */
  private static final double SHORTEST_RUN = 2;

  private PassageFigure() {}

  /** A side's move with the best ending and, among those, the most passes. */
  static Optional<Figure> best(
      MatchSheet match, Side side, List<Passage> passages, SquadLabels squad) {
    return passages.stream()
        .filter(passage -> passage.side() == side && passage.passes().size() >= FEWEST_PASSES)
        .filter(passage -> passage.passes().stream().allMatch(PassFigures::hasPath))
        .min(
            Comparator.comparing(Passage::outcome)
                .thenComparing(passage -> -passage.passes().size()))
        .map(passage -> draw(match, passage, squad));
  }

  private static Figure draw(MatchSheet match, Passage passage, SquadLabels squad) {
    List<Action> touches = new ArrayList<>(passage.passes());
    Action last = passage.actions().get(passage.actions().size() - 1);
    if (last.type() == Action.Type.SHOT && !Float.isNaN(last.x())) {
      touches.add(last);
    }
    List<Action> shown =
        touches.subList(Math.max(0, touches.size() - MOST_TOUCHES), touches.size());
    Colour colour = Colour.of(passage.side());
    PitchDrawing pitch = PitchDrawing.across(match.pitch(), Width.HALF).attackArrow();
    List<PlayerDot> dots = new ArrayList<>();
    Point ball = PassFigures.start(shown.get(0));
    for (Action touch : shown) {
      Point from = PassFigures.start(touch);
      if (ball.distanceTo(from) > SHORTEST_RUN) {
        pitch.dashes(ball, from, colour);
      }
      boolean shot = touch.type() == Action.Type.SHOT;
      ball = shot ? new Point(match.pitch().length() / 2, 0) : PassFigures.end(touch);
      if (shot) {
        pitch.arrow(from, ball, Colour.INK, 1);
      } else {
        pitch.pass(from, ball, colour);
      }
      PlayerId player = touch.player();
      String order = Integer.toString(dots.size() + 1);
      dots.add(
          new PlayerDot(from, order, player == null ? "" : squad.shortName(player), 0.7, player));
    }
    String cut =
        shown.size() < touches.size() ? " The last " + shown.size() + " touches" : " Touches";
    return new Figure(
        "passage-" + Words.slug(passage.side()),
        match.team(passage.side()).name() + ": best move, " + last.at().minuteLabel(),
        "%s, ending in %s.%s are numbered in order; dashes are runs with the ball."
            .formatted(
                Words.count(passage.passes().size(), "pass"), ending(passage.outcome()), cut),
        pitch.players(dots, colour).finish());
  }

  private static String ending(Outcome outcome) {
    return switch (outcome) {
      case GOAL -> "a goal";
      case ON_TARGET -> "a shot on target";
      case OFF_TARGET -> "a shot off target or blocked";
      case LOSS -> "the loss of the ball";
    };
  }
}
