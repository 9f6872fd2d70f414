package dev.touchline.feed.tracking;

import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One period's frames in the order of arrival. Frames with the same time are one frame, so a file
 * may come shuffled or player by player; of two positions for one player the first stands.
 */
final class PeriodBuffer {
  /** Metres beyond the lines that nobody in play reaches. */
  private static final double SURROUND = 10;

  private final double xLimit;
  private final double yLimit;
  private final Track.@Nullable Builder[] tracks = new Track.Builder[Roster.MOST_PLAYERS];
  private final Track.Builder ball = new Track.Builder();
  private int[] milliseconds = new int[1024];
  private @Nullable Side[] owners = new Side[milliseconds.length];
  private Frame.@Nullable Play[] play = new Frame.Play[milliseconds.length];
  private int rows;
  private int tracked;
  private int lastRow;
  private boolean inOrder = true;

  /** Filled only once frames have come out of order. */
  private final Map<Integer, Integer> rowByTime = new HashMap<>();

  long positions;
  long estimates;
  long repeats;
  long offPitch;

  PeriodBuffer(Pitch pitch) {
    xLimit = pitch.length() / 2 + SURROUND;
    yLimit = pitch.width() / 2 + SURROUND;
  }

  int frames() {
    return rows;
  }

  /** The room that the tracks take, in positions. */
  long cells() {
    return (long) rows * (tracked + 1);
  }

  void add(int time, Frame frame) {
    int row = rowAt(time);
    lastRow = row;
    for (int index = 0; index < frame.players; index++) {
      place(
          trackOf(frame.slots[index]),
          row,
          frame.xs[index],
          frame.ys[index],
          frame.estimates[index]);
    }
    if (isOnPitch(frame.ballX, frame.ballY) && !ball.seenAt(row)) {
      set(ball, row, frame.ballX, frame.ballY, frame.ballEstimated);
    }
    if (owners[row] == null) {
      owners[row] = frame.owner;
    }
    if (play[row] == null && frame.play != Frame.Play.UNKNOWN) {
      play[row] = frame.play;
    }
  }

  /** The frames in order of time. The buffer is spent afterwards. */
  Footage finish(int number, double listedSeconds, Roster roster) {
    int[] order = order();
    List<TrackedPlayer> players = new ArrayList<>();
    for (int slot = 0; slot < roster.size(); slot++) {
      Track.Builder track = tracks[slot];
      tracks[slot] = null;
      if (track != null) {
        players.add(
            new TrackedPlayer(roster.player(slot).id(), roster.side(slot), build(track, order)));
      }
    }
    int[] times = new int[rows];
    BallFlags flags = new BallFlags(rows);
    for (int frame = 0; frame < rows; frame++) {
      times[frame] = milliseconds[order[frame]];
      flags.set(frame, owners[order[frame]], play[order[frame]]);
    }
    return new Footage(
        number, listedSeconds, new FrameClock(times), build(ball, order), players, flags);
  }

  private Track.Builder trackOf(int slot) {
    Track.Builder track = tracks[slot];
    if (track == null) {
      track = new Track.Builder();
      tracks[slot] = track;
      tracked++;
    }
    return track;
  }

  private void place(Track.Builder track, int row, double x, double y, boolean estimated) {
    if (!isOnPitch(x, y)) {
      offPitch++;
    } else if (track.seenAt(row)) {
      repeats++;
    } else {
      set(track, row, x, y, estimated);
      positions++;
      estimates += estimated ? 1 : 0;
    }
  }

  private static void set(Track.Builder track, int row, double x, double y, boolean estimated) {
    track.set(row, x, y);
    if (estimated) {
      track.markEstimated(row);
    }
  }

  private boolean isOnPitch(double x, double y) {
    return Math.abs(x) <= xLimit && Math.abs(y) <= yLimit;
  }

  private int rowAt(int time) {
    if (rows == 0 || (inOrder && time > milliseconds[rows - 1])) {
      return append(time);
    }
    if (milliseconds[lastRow] == time) {
      return lastRow;
    }
    if (lastRow + 1 < rows && milliseconds[lastRow + 1] == time) {
      return lastRow + 1;
    }
    int row = inOrder ? Arrays.binarySearch(milliseconds, 0, rows, time) : lookUp(time);
    inOrder &= row >= 0;
    return row >= 0 ? row : append(time);
  }

  private int lookUp(int time) {
    for (int row = rowByTime.size(); row < rows; row++) {
      rowByTime.put(milliseconds[row], row);
    }
    return rowByTime.getOrDefault(time, -1);
  }

  private int append(int time) {
    if (rows == milliseconds.length) {
      milliseconds = Arrays.copyOf(milliseconds, 2 * rows);
      owners = Arrays.copyOf(owners, 2 * rows);
      play = Arrays.copyOf(play, 2 * rows);
    }
    milliseconds[rows] = time;
    return rows++;
  }

  private int[] order() {
    IntStream all = IntStream.range(0, rows);
    return inOrder
        ? all.toArray()
        : all.boxed()
            .sorted(Comparator.comparingInt(row -> milliseconds[row]))
            .mapToInt(row -> row)
            .toArray();
  }

  private Track build(Track.Builder builder, int[] order) {
    Track track = builder.build(rows);
    if (inOrder) {
      return track;
    }
    Track.Builder sorted = new Track.Builder();
    for (int frame = 0; frame < rows; frame++) {
      int row = order[frame];
      set(sorted, frame, track.x(row), track.y(row), track.estimatedAt(row));
    }
    return sorted.build(rows);
  }
}
