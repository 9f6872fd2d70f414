package dev.touchline.report.common;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Width;
import dev.touchline.match.Pitch;
import dev.touchline.report.page.Figure;
import dev.touchline.space.Zone;
import dev.touchline.space.chance.Chances;
import dev.touchline.space.disruption.LapseCause;
import dev.touchline.space.marking.Marker;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.Pressure;
import dev.touchline.space.pressing.TeamPressing;
import dev.touchline.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Figures of how a side defends. Its own goal is always on the left. */
public final class SpaceFigures {
  public static final String CHANCES_CAPTION =
      "Open play only. Minutes are those of the attacking side on the ball. Score and opponents differ between shapes, so this shows no cause.";

  public static final String SPARSE =
      " The frames are too sparse to show running, so only distance counts.";

  /** A patch in which opponents were seen on the ball less often than this is left blank. */
  private static final int FEWEST_FRAMES = 8;

  private static final int FEWEST_FRAMES_IN_ALL = 150;

  /** Zones are drawn in pairs along the pitch, so that one match gives each patch a figure. */
  private static final int BANDS_A_PATCH = 2;

  /** Minutes on the ball, below which a rate of chances is noise. */
  private static final double FEWEST_MINUTES = 5;

  /** Of settled defence. A late substitute may follow one opponent by chance. */
  private static final double FEWEST_SECONDS_MARKING = 300;

  private SpaceFigures() {}

  /** What pulled a side out of shape, as a phrase; empty when nothing stands out. */
  public static Optional<String> cause(LapseCause cause) {
    return switch (cause) {
      case TURNOVER -> Optional.of("after losing the ball");
      case SWITCH_OF_PLAY -> Optional.of("after a switch of play");
      case RUN -> Optional.of("after an opponent's run");
      case OTHER -> Optional.empty();
    };
  }

  /** Those who were seen for long enough to be judged, the closest marker first. */
  public static List<Marker> markers(TeamMarking team) {
    return team.markers().stream()
        .filter(one -> one.following().seconds() >= FEWEST_SECONDS_MARKING)
        .toList();
  }

  public static boolean isWorthDrawing(TeamPressing team) {
    return team.pressing().overall().frames() >= FEWEST_FRAMES_IN_ALL;
  }

  public static boolean isWorthARow(Chances chances) {
    return chances.minutes() >= FEWEST_MINUTES;
  }

  /** Adds the columns that say what came of each row's time on the ball. */
  public static <R> Table withChances(Table.Builder<R> table, Function<R, Chances> chances) {
    return table
        .number("Minutes", 0, row -> chances.apply(row).minutes())
        .column("Shots", row -> chances.apply(row).shots())
        .column("Goals", row -> chances.apply(row).goals())
        .number(
            "Expected goals per 10 min", 2, row -> 10 * chances.apply(row).expectedGoalsPerMinute())
        .build();
  }

  /** How often the player on the ball is under pressure, patch by patch. */
  public static Optional<Figure> pressing(
      String name, String title, TeamPressing team, Colour colour) {
    if (!isWorthDrawing(team)) {
      return Optional.empty();
    }
    PitchDrawing pitch = PitchDrawing.across(Pitch.STANDARD, Width.HALF).attackArrow();
    for (int band = 0; band < Zone.BANDS; band += BANDS_A_PATCH) {
      for (int lane = 0; lane < Zone.LANES; lane++) {
        Zone first = new Zone(band, lane);
        List<Pressure> both =
            List.of(team.pressing().in(first), team.pressing().in(new Zone(band + 1, lane)));
        int frames = both.stream().mapToInt(Pressure::frames).sum();
        if (frames >= FEWEST_FRAMES) {
          double share = both.stream().mapToInt(Pressure::pressed).sum() / (double) frames;
          pitch.zone(
              first.point(Pitch.STANDARD, 0, 0),
              first.point(Pitch.STANDARD, BANDS_A_PATCH, 1),
              colour,
              share,
              Words.percent(share));
        }
      }
    }
    String caption =
        "How often the opponent on the ball is under pressure. They defend the goal on the left. Blank where the ball was seldom seen."
            + (team.usesVelocities() ? "" : SPARSE);
    return Optional.of(new Figure(name, title, caption, pitch.finish()));
  }
}
