package dev.touchline.formation.window;

import dev.touchline.formation.play.Personnel;
import dev.touchline.formation.play.Play;
import dev.touchline.match.Interval;
import java.util.ArrayList;
import java.util.List;

/** Pieces of one personnel's play in one phase that add up to a window. */
record Window(Personnel personnel, List<Interval> pieces) {
  /** As a share of the window. */
  private static final double OVERRUN = 0.25;

  /** A window closes with the possession that fills it, which is split only if it runs far over. */
  static List<Window> gather(Personnel personnel, List<Play> plays, WindowSettings settings) {
    List<Window> windows = new ArrayList<>();
    List<Interval> pieces = new ArrayList<>();
    double missing = settings.window();
    for (Play play : plays) {
      Interval rest = play.interval();
      while (rest.duration() >= settings.shortestPossession()) {
        boolean overruns = rest.duration() - missing >= OVERRUN * settings.window();
        double end = overruns ? rest.start() + missing : rest.end();
        pieces.add(new Interval(rest.period(), rest.start(), end));
        missing -= end - rest.start();
        rest = new Interval(rest.period(), end, rest.end());
        if (overruns || missing <= 0) {
          windows.add(new Window(personnel, pieces));
          pieces = new ArrayList<>();
          missing = settings.window();
        }
      }
    }
    if (settings.window() - missing >= settings.shortestWindow()) {
      windows.add(new Window(personnel, pieces));
    }
    return windows;
  }
}
