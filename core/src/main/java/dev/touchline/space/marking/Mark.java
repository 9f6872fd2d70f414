package dev.touchline.space.marking;

import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.space.Defence;
import dev.touchline.space.Mover;
import dev.touchline.space.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** How a defender moved while one opponent was the nearest. */
public record Mark(PlayerId defender, PlayerId opponent, Following following) {
  /** Seconds between the frames that are sampled; velocities are the means between them. */
  public static final double SAMPLE_SECONDS = 2;

  private static final double LONGEST_STEP = 6;

  /** Metres beyond which an opponent is marked by nobody. */
  private static final double REACH = 10;

  /** Metres from the ball within which going with an opponent is pressing, not marking. */
  private static final double NEAR_THE_BALL = 5;

  /** Every pairing of a side's defenders with opponents, in settled defence. */
  public static List<Mark> of(Side side, List<Defence> defences) {
    List<Mark> steps = new ArrayList<>();
    for (Defence defence : defences) {
      List<Scene> scenes = defence.side() == side ? defence.settledScenes() : List.of();
      for (int step = 1; step < scenes.size(); step++) {
        steps.addAll(between(scenes.get(step - 1), scenes.get(step)));
      }
    }
    return pooled(steps);
  }

  /** One mark for each pair, in order of defender and opponent. */
  static List<Mark> pooled(List<Mark> marks) {
    Map<Mark, Following> sums =
        new TreeMap<>(Comparator.comparing(Mark::defender).thenComparing(Mark::opponent));
    marks.forEach(mark -> sums.merge(mark, mark.following, Following::plus));
    List<Mark> pooled = new ArrayList<>();
    sums.forEach((pair, sum) -> pooled.add(new Mark(pair.defender, pair.opponent, sum)));
    return pooled;
  }

  private static List<Mark> between(Scene before, Scene after) {
    double seconds = after.at().seconds() - before.at().seconds();
    List<Mover> block =
        before.outfieldDefenders().stream()
            .filter(defender -> after.find(defender.id()).isPresent())
            .toList();
    if (seconds > LONGEST_STEP || block.size() < 2) {
      return List.of();
    }
    Step step = Step.of(block, after, seconds);
    List<Mark> marks = new ArrayList<>();
    for (Mover defender : block) {
      Optional<Mover> marked =
          before
              .attackerNear(defender.place(), REACH)
              .filter(near -> offTheBall(near.id(), before) && offTheBall(near.id(), after));
      if (marked.isPresent()) {
        Following following =
            Following.of(seconds, step.velocityOf(defender), step.velocityOf(marked.get()));
        marks.add(new Mark(defender.id(), marked.get().id(), following));
      }
    }
    return marks;
  }

  private static boolean offTheBall(PlayerId player, Scene scene) {
    return scene
        .find(player)
        .filter(seen -> seen.place().distanceTo(scene.ball()) > NEAR_THE_BALL)
        .isPresent();
  }

  /** The way from one scene to the next, with the mean velocity of the block taken out. */
  private record Step(Scene after, double seconds, Point blockVelocity) {
    static Step of(List<Mover> block, Scene after, double seconds) {
      Step overGround = new Step(after, seconds, new Point(0, 0));
      return new Step(
          after, seconds, Point.mean(block.stream().map(overGround::velocityOf).toList()));
    }

    Point velocityOf(Mover before) {
      Point end = after.find(before.id()).orElseThrow().place();
      return new Point(
          (end.x() - before.place().x()) / seconds - blockVelocity.x(),
          (end.y() - before.place().y()) / seconds - blockVelocity.y());
    }
  }
}
