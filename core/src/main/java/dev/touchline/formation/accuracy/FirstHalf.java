package dev.touchline.formation.accuracy;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.touchline.formation.play.Personnel;
import dev.touchline.formation.play.Play;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.shape.Outline;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One side's play from kick-off until either side's players change or half-time comes, as material
 * for matches whose changes are known.
 *
 * @param backThree as its team sheet has it
 * @param possessions either side's, in order
 */
public record FirstHalf(
    MatchSheet sheet, boolean backThree, TeamFrames frames, List<List<Integer>> possessions) {
  /** Both parts of a splice must be long enough to be spells. */
  private static final double SHORTEST_SECONDS = 10 * 60;

  private static final int FEWEST_POSSESSIONS = 20;

  /** Those sides of a tracked match that had ten players in listed positions for long enough. */
  public static List<FirstHalf> of(MatchSheet sheet, Tracking tracking) {
    List<FirstHalf> halves = new ArrayList<>();
    List<Player> everybody =
        Stream.concat(sheet.home().squad().stream(), sheet.away().squad().stream()).toList();
    double end =
        Personnel.onPitch(everybody, sheet.periods()).stream()
            .mapToDouble(all -> all.interval().end())
            .findFirst()
            .orElse(0);
    for (Side side : Side.values()) {
      TeamFrames frames = TeamFrames.completed(sheet, tracking, side);
      Optional<Personnel> starters =
          frames.plays().stream()
              .map(Play::personnel)
              .findFirst()
              .filter(first -> first.size() == Shape.FULL_SIDE && end >= SHORTEST_SECONDS);
      Optional<Boolean> three = listsBackThree(sheet.team(side));
      if (starters.isPresent() && three.isPresent()) {
        Map<Interval, List<Integer>> byPlay =
            IntStream.of(
                    frames.select(
                        frame ->
                            frames.play(frame).personnel().equals(starters.get())
                                && frames.play(frame).interval().end() <= end
                                && frames.isComplete(frame)))
                .boxed()
                .collect(
                    groupingBy(
                        frame -> frames.play(frame).interval(), LinkedHashMap::new, toList()));
        halves.add(new FirstHalf(sheet, three.get(), frames, List.copyOf(byPlay.values())));
      }
    }
    halves.removeIf(half -> half.possessions.size() < FEWEST_POSSESSIONS);
    return halves;
  }

  /** Whether three centre-backs start; empty when the sheet gives no exact positions. */
  static Optional<Boolean> listsBackThree(TeamSheet team) {
    List<Position> listed = team.starters().stream().map(Player::position).toList();
    int centreBacks = Collections.frequency(listed, Position.CENTRE_BACK);
    return centreBacks < 2 ? Optional.empty() : Optional.of(centreBacks > 2);
  }

  /** The players' mean places, in the order of their slots. */
  Outline outline() {
    double[] x = new double[Shape.FULL_SIDE];
    double[] y = new double[Shape.FULL_SIDE];
    for (int frame : possessions.stream().flatMap(List::stream).toList()) {
      for (int slot = 0; slot < x.length; slot++) {
        x[slot] += frames.x(frame, slot);
        y[slot] += frames.y(frame, slot);
      }
    }
    return new Outline(x, y);
  }
}
