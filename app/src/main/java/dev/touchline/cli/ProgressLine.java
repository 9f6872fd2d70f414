package dev.touchline.cli;

import dev.touchline.workspace.Progress;
import java.io.PrintWriter;

/** A progress bar that redraws one line of a terminal, and clears it when the job is done. */
final class ProgressLine implements Progress {
  private static final int WIDTH = 30;

  private final PrintWriter terminal;
  private int drawnLength;

  ProgressLine(PrintWriter terminal) {
    this.terminal = terminal;
  }

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  static Progress onTerminal(PrintWriter err) {
    return Boolean.getBoolean("touchline.terminal") ? new ProgressLine(err) : Progress.SILENT;
  }

  @Override
  public synchronized void report(String job, int done, int total) {
    int filled = WIDTH * done / total;
    String bar = "#".repeat(filled) + " ".repeat(WIDTH - filled);
    String line = done == total ? "" : job + " [" + bar + "] " + done + "/" + total;
    terminal.print("\r" + " ".repeat(drawnLength) + "\r" + line);
    terminal.flush();
    drawnLength = line.length();
  }
}
