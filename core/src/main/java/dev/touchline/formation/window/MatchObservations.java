package dev.touchline.formation.window;

import dev.touchline.formation.play.PairwiseMeasure;
import dev.touchline.formation.play.Personnel;
import dev.touchline.formation.play.Play;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Every window of a match: the home side first, then by phase and time. */
public record MatchObservations(List<Observation> observations) {
  /** Below this the spreads mean little. Sparse feeds give about twenty frames a minute. */
  private static final int FEWEST_FRAMES = 8;

  public MatchObservations {
    observations = List.copyOf(observations);
  }

  public static MatchObservations measure(
      MatchSheet sheet, Tracking tracking, WindowSettings settings) {
    List<Observation> observations = new ArrayList<>();
    for (Side side : Side.values()) {
      TeamFrames frames = TeamFrames.of(sheet, tracking, side);
      for (Phase phase : Phase.IN_AND_OUT) {
        observations.addAll(measure(sheet, side, phase, frames, settings));
      }
    }
    return new MatchObservations(observations);
  }

  private static List<Observation> measure(
      MatchSheet sheet, Side side, Phase phase, TeamFrames frames, WindowSettings settings) {
    int[] usable =
        frames.select(
            frame ->
                frames.phase(frame) == phase
                    && (settings.setPieces() || !frames.inSetPiece(frame)));
    List<Observation> observations = new ArrayList<>();
    for (Window window : windows(frames.plays(), phase, settings)) {
      int[] inside = inside(window, frames, usable);
      Optional<Shape> shape = PairwiseMeasure.shape(frames, inside);
      if (inside.length >= FEWEST_FRAMES && shape.isPresent()) {
        observations.add(
            new Observation(
                sheet.id(),
                sheet.team(side).id(),
                side,
                phase,
                observations.size() + 1,
                window.pieces(),
                window.personnel().players(),
                shape.get(),
                meanCentre(frames, inside, shape.get()),
                frames.coverage(inside),
                afterDismissal(sheet, window)));
      }
    }
    return observations;
  }

  private static List<Window> windows(List<Play> plays, Phase phase, WindowSettings settings) {
    Map<Personnel, List<Play>> byPersonnel =
        plays.stream()
            .filter(play -> play.phase() == phase)
            .collect(
                Collectors.groupingBy(Play::personnel, LinkedHashMap::new, Collectors.toList()));
    List<Window> windows = new ArrayList<>();
    byPersonnel.forEach(
        (personnel, own) -> windows.addAll(Window.gather(personnel, own, settings)));
    return windows;
  }

  private static int[] inside(Window window, TeamFrames frames, int[] usable) {
    int[] inside = new int[usable.length];
    int count = 0;
    int next = 0;
    for (Interval piece : window.pieces()) {
      Moment until = piece.until();
      for (; next < usable.length && frames.moment(usable[next]).isBefore(until); next++) {
        if (piece.contains(frames.moment(usable[next]))) {
          inside[count++] = usable[next];
        }
      }
    }
    return Arrays.copyOf(inside, count);
  }

  private static Point meanCentre(TeamFrames frames, int[] selection, Shape shape) {
    Scatter centres = new Scatter();
    for (int frame : selection) {
      Point centre = PairwiseMeasure.centre(frames, frame, shape);
      centres.add(centre.x(), centre.y());
    }
    return centres.spot().mean();
  }

  private static boolean afterDismissal(MatchSheet sheet, Window window) {
    Moment end = window.pieces().get(window.pieces().size() - 1).until();
    return sheet.incidents().stream()
        .anyMatch(incident -> incident.isDismissal() && incident.at().isBefore(end));
  }
}
