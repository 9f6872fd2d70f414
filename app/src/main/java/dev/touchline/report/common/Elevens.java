package dev.touchline.report.common;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.Marker;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Width;
import dev.touchline.lineup.Pick;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;

/** Elevens on a team sheet's pitch, which is shortened so that it fits a page upright. */
public final class Elevens {
  private static final Pitch BOARD = new Pitch(66, Pitch.STANDARD.width());
  private static final double DISC_SIZE = 1.7;

  private Elevens() {}

  public static Drawing plain(List<Pick> picks, Squad squad) {
    return linked(picks, squad, (one, other) -> 0);
  }

  /** With lines between the pairs that are worth most. */
  public static Drawing linked(
      List<Pick> picks, Squad squad, ToDoubleBiFunction<PlayerId, PlayerId> value) {
    Map<PlayerId, Marker> markers = new LinkedHashMap<>();
    for (Pick pick : picks) {
      Point place =
          new Point(pick.place().x() * BOARD.length() / Pitch.STANDARD.length(), pick.place().y());
      markers.put(pick.player().id(), squad.marker(pick.player().id(), place).sized(DISC_SIZE));
    }
    return PassFigures.linked(PitchDrawing.upright(BOARD, Width.HALF), markers, value, Colour.TEAM);
  }
}
