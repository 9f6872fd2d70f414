package dev.touchline.tracking;

import java.util.Arrays;

/** When each frame of a period was taken. Frames may be uneven, sparse or full of gaps. */
public final class FrameClock {
  private final int[] milliseconds;

  /** Takes strictly rising milliseconds from the start of the period. */
  public FrameClock(int[] milliseconds) {
    for (int frame = 1; frame < milliseconds.length; frame++) {
      if (milliseconds[frame] <= milliseconds[frame - 1]) {
        throw new IllegalArgumentException("frame " + frame + " is not after the one before it");
      }
    }
    this.milliseconds = milliseconds.clone();
  }

  public int frames() {
    return milliseconds.length;
  }

  public int milliseconds(int frame) {
    return milliseconds[frame];
  }

  public double seconds(int frame) {
    return milliseconds[frame] / 1000.0;
  }

  /** The first frame taken at or after a time; {@link #frames()} when there is none. */
  public int firstFrom(double seconds) {
    int found = Arrays.binarySearch(milliseconds, (int) Math.rint(seconds * 1000));
    return found >= 0 ? found : -found - 1;
  }

  /** The frame closest to a time, the earlier of two equally close. */
  public int nearest(double seconds) {
    int after = Math.min(firstFrom(seconds), frames() - 1);
    boolean beforeIsCloser = after > 0 && seconds - seconds(after - 1) <= seconds(after) - seconds;
    return beforeIsCloser ? after - 1 : after;
  }

  /** The median time between frames, in seconds; zero with fewer than two. Sorts on each call. */
  public double usualStep() {
    int[] steps = new int[Math.max(0, frames() - 1)];
    Arrays.setAll(steps, frame -> milliseconds[frame + 1] - milliseconds[frame]);
    Arrays.sort(steps);
    return steps.length == 0 ? 0 : steps[steps.length / 2] / 1000.0;
  }
}
