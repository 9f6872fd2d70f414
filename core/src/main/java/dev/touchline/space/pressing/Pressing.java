package dev.touchline.space.pressing;

import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.space.Arrival;
import dev.touchline.space.Defence;
import dev.touchline.space.Mover;
import dev.touchline.space.Scene;
import dev.touchline.space.Zone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * How a side pressed, in one match or several.
 *
 * @param seconds of the opponents' possession
 * @param presses how many times a player who had just got the ball came under pressure
 * @param cells the zones and phases in which an opponent was seen on the ball
 */
public record Pressing(double seconds, int presses, List<Cell> cells) {
  /** Seconds between the frames that are sampled. */
  public static final double SAMPLE_SECONDS = 1;

  /** Metres within which the nearest attacker is on the ball. */
  private static final double ON_THE_BALL = 2.5;

  /** A defender presses who could be with the player on the ball within this many seconds. */
  private static final double WITHIN_SECONDS = 1.2;

  /** A high press has the opponents' build-up under pressure for this share of the time. */
  private static final double HIGH_PRESS_SHARE = 1 / 3.0;

  private static final int FEWEST_FRAMES_TO_JUDGE = 30;

  public Pressing {
    cells = List.copyOf(cells);
  }

  /** The pressure in one zone during one phase. */
  public record Cell(GamePhase phase, Zone zone, Pressure pressure) {}

  public static Pressing of(Side side, List<Defence> defences, Pitch pitch) {
    return pooled(
        defences.stream()
            .filter(defence -> defence.side() == side)
            .map(defence -> during(defence, pitch))
            .toList());
  }

  public static Pressing pooled(List<Pressing> parts) {
    Map<Cell, Pressure> sums =
        new TreeMap<>(
            Comparator.comparing(Cell::phase).thenComparingInt(cell -> cell.zone().index()));
    for (Pressing part : parts) {
      part.cells.forEach(cell -> sums.merge(cell, cell.pressure(), Pressure::plus));
    }
    List<Cell> cells = new ArrayList<>();
    sums.forEach((cell, sum) -> cells.add(new Cell(cell.phase(), cell.zone(), sum)));
    return new Pressing(
        parts.stream().mapToDouble(Pressing::seconds).sum(),
        parts.stream().mapToInt(Pressing::presses).sum(),
        cells);
  }

  public Pressure overall() {
    return where(cell -> true);
  }

  public Pressure in(GamePhase phase) {
    return where(cell -> cell.phase() == phase);
  }

  public Pressure in(Zone zone) {
    return where(cell -> cell.zone().equals(zone));
  }

  /** Per minute of the opponents' possession. */
  public double pressesPerMinute() {
    return presses * 60 / seconds;
  }

  public boolean pressesHigh() {
    Pressure buildUp = in(GamePhase.HIGH_BLOCK);
    return buildUp.frames() >= FEWEST_FRAMES_TO_JUDGE && buildUp.pressedShare() >= HIGH_PRESS_SHARE;
  }

  private Pressure where(Predicate<Cell> counted) {
    return cells.stream().filter(counted).map(Cell::pressure).reduce(Pressure.NONE, Pressure::plus);
  }

  private static Pressing during(Defence defence, Pitch pitch) {
    List<Cell> cells = new ArrayList<>();
    int presses = 0;
    PlayerId lastPressed = null;
    for (Scene scene : defence.scenes()) {
      Optional<Mover> carrier = scene.attackerNear(scene.ball(), ON_THE_BALL);
      if (carrier.isPresent()) {
        boolean pressed = chanceOfBeingReached(carrier.get(), scene) >= 0.5;
        if (pressed && !carrier.get().id().equals(lastPressed)) {
          presses++;
          lastPressed = carrier.get().id();
        }
        double height = scene.ball().x() + pitch.length() / 2;
        cells.add(
            new Cell(
                defence.phaseOf(scene, pitch),
                Zone.of(scene.ball(), pitch),
                pressed ? new Pressure(1, 1, height) : new Pressure(1, 0, 0)));
      }
    }
    return new Pressing(defence.interval().duration(), presses, cells);
  }

  /** One less the chance that every defender is too late. */
  private static double chanceOfBeingReached(Mover carrier, Scene scene) {
    Point heading = Arrival.afterReacting(carrier);
    double allLate = 1;
    for (Mover defender : scene.defenders()) {
      double arrival = Arrival.seconds(Arrival.afterReacting(defender), heading);
      allLate *= 1 - Arrival.probability(WITHIN_SECONDS - arrival);
    }
    return 1 - allLate;
  }
}
