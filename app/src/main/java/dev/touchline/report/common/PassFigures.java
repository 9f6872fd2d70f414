package dev.touchline.report.common;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.event.Action;
import dev.touchline.formation.position.RoleNetwork;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.pitch.PenaltyArea;
import dev.touchline.pitch.Third;
import dev.touchline.report.page.Figure;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;

/** Drawings of passes and shots. */
public final class PassFigures {

  /** More lines than this turn a network into a tangle. */
  private static final int MOST_LINKS = 22;

  /** Pixels for a shot that is certain to score; the area is in step with the chance. */
  private static final double CERTAIN_SHOT_RADIUS = 15;

  private static final double SMALLEST_SHOT_RADIUS = 2.5;

  private PassFigures() {}

  /** Each role at its mean place under its usual player's name, sized and linked by passes. */
  public static Figure network(
      String name,
      String title,
      RoleNetwork network,
      SquadLabels squad,
      Colour colour,
      Width width) {
    double most = network.nodes().stream().mapToInt(RoleNetwork.Node::passes).reduce(1, Math::max);
    Map<PlayerId, PlayerDot> dots = new LinkedHashMap<>();
    for (RoleNetwork.Node node : network.nodes()) {
      PlayerDot dot = squad.dot(node.player(), node.place());
      double growth = dot.shirt().isEmpty() ? 3 : 0.9;
      dots.put(node.player(), dot.sized(0.75 + growth * node.passes() / most));
    }
    Map<Set<PlayerId>, Integer> passes = new HashMap<>();
    for (RoleNetwork.Link link : network.links()) {
      passes.put(
          Set.of(
              network.nodes().get(link.first()).player(),
              network.nodes().get(link.second()).player()),
          link.passes());
    }
    String matches =
        network.matches() > 1 ? " over " + Words.count(network.matches(), "match") : "";
    return new Figure(
        name,
        title,
        "Open play in their %s, held for %s%s. Each role has its usual player's name."
            .formatted(network.formation(), Words.play(60 * network.minutes()), matches),
        linked(
            PitchDrawing.across(Pitch.STANDARD, width).attackArrow(),
            dots,
            (one, other) -> passes.getOrDefault(Set.of(one, other), 0),
            colour));
  }

  /**
   * Finishes a pitch with some players and the strongest links among them, heavier for stronger.
   */
  static Drawing linked(
      PitchDrawing pitch,
      Map<PlayerId, PlayerDot> dots,
      ToDoubleBiFunction<PlayerId, PlayerId> strength,
      Colour colour) {
    record Link(PlayerDot from, PlayerDot to, double strength) {}
    List<Link> links = new ArrayList<>();
    dots.forEach(
        (one, from) ->
            dots.forEach(
                (other, to) -> {
                  if (one.compareTo(other) < 0 && strength.applyAsDouble(one, other) > 0) {
                    links.add(new Link(from, to, strength.applyAsDouble(one, other)));
                  }
                }));
    links.sort(Comparator.comparingDouble(Link::strength).reversed());
    for (Link link : links.subList(0, Math.min(MOST_LINKS, links.size()))) {
      // Raised to a power, since the links that are drawn are all among the strongest.
      double weight = Math.pow(link.strength / links.get(0).strength, 1.5);
      pitch.link(link.from.at(), link.to.at(), colour, weight);
    }
    return pitch.players(List.copyOf(dots.values()), colour).finish();
  }

  /** Completed passes into the final third or the box, and every shot. */
  public static Drawing attacks(
      List<Action> actions, List<Shot> shots, Pitch ground, Colour colour, Width width) {
    PitchDrawing pitch = PitchDrawing.across(ground, width).attackArrow();
    for (Action pass : actions) {
      if (pass.isCompletedPass() && hasPath(pass) && threatens(pass, ground)) {
        pitch.arrow(start(pass), end(pass), Colour.MUTED, 0.1);
        pitch.key(Symbol.LINE, Colour.FAINT, "Pass");
      }
    }
    drawShots(pitch, shots, colour);
    return pitch.finish();
  }

  public static boolean hasPath(Action action) {
    return !Float.isNaN(action.x() + action.y() + action.endX() + action.endY());
  }

  public static Point start(Action action) {
    return new Point(action.x(), action.y());
  }

  public static Point end(Action action) {
    return new Point(action.endX(), action.endY());
  }

  /** Scaled to the standard pitch, on which several matches are drawn together. */
  public static Action standardised(Action action, Pitch ground) {
    return action.scaled(
        (float) (Pitch.STANDARD.length() / ground.length()),
        (float) (Pitch.STANDARD.width() / ground.width()));
  }

  private static boolean threatens(Action pass, Pitch ground) {
    return Third.FINAL.isEntered(pass.x(), pass.endX(), ground)
        || (PenaltyArea.contains(pass.endX(), pass.endY(), ground)
            && !PenaltyArea.contains(pass.x(), pass.y(), ground));
  }

  /** Goals go on top. */
  public static void drawShots(PitchDrawing pitch, List<Shot> shots, Colour colour) {
    shots.stream()
        .filter(shot -> !Float.isNaN(shot.action().x()))
        .sorted(Comparator.comparing(Shot::scored))
        .forEach(shot -> drawShot(pitch, shot, colour));
  }

  private static void drawShot(PitchDrawing pitch, Shot shot, Colour colour) {
    Symbol symbol = shot.scored() ? Symbol.DOT : Symbol.RING;
    double radius = Math.max(SMALLEST_SHOT_RADIUS, CERTAIN_SHOT_RADIUS * Math.sqrt(shot.xg()));
    pitch.mark(start(shot.action()), symbol, radius, colour);
    pitch.key(symbol, colour, shot.scored() ? "Goal" : "Shot");
  }
}
