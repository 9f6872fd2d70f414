package dev.touchline.formation.play;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Fills in players who are off camera. Each is put at the usual place for that phase, relative to
 * the team-mates in view. Without this a back five whose far wing-back is hidden reads as a four.
 */
final class Completion {
  private static final int ROUNDS = 5;

  private record Group(List<PlayerId> players, int period, Phase phase) {}

  private Completion() {}

  /** Leaves the gaps of a personnel whose shape cannot be measured. */
  static void fill(TeamFrames frames) {
    Map<Group, List<Integer>> groups =
        Arrays.stream(frames.select(frame -> true))
            .boxed()
            .collect(
                Collectors.groupingBy(
                    frame -> groupOf(frames.play(frame)), LinkedHashMap::new, Collectors.toList()));
    for (List<Integer> members : groups.values()) {
      int[] group = members.stream().mapToInt(Integer::intValue).toArray();
      if (!Arrays.stream(group).allMatch(frames::isComplete)) {
        PairwiseMeasure.shape(frames, group)
            .ifPresent(chain -> fill(frames, group, refined(frames, group, chain)));
      }
    }
  }

  /** A chain adds up its links' errors. Least squares over everyone in view spreads them out. */
  private static Shape refined(TeamFrames frames, int[] group, Shape chain) {
    Shape usual = chain;
    for (int round = 0; round < ROUNDS; round++) {
      usual = PairwiseMeasure.aboutCentres(frames, group, usual);
    }
    return usual;
  }

  private static Group groupOf(Play play) {
    return new Group(play.personnel().players(), play.interval().period(), play.phase());
  }

  private static void fill(TeamFrames frames, int[] group, Shape usual) {
    for (int frame : group) {
      Point centre = PairwiseMeasure.centre(frames, frame, usual);
      for (int slot = 0; slot < usual.players(); slot++) {
        if (!frames.has(frame, slot)) {
          frames.fill(
              frame, slot, centre.x() + usual.spot(slot).x(), centre.y() + usual.spot(slot).y());
        }
      }
    }
  }
}
