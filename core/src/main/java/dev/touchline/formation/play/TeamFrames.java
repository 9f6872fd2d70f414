package dev.touchline.formation.play;

import dev.touchline.formation.shape.Outline;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One side's outfield players while either side has the ball, at most one frame a second, in pitch
 * metres turned so that the side attacks +x. A slot is an index into the players of a frame's
 * personnel.
 */
public final class TeamFrames {
  /** Fewer players in view than this say nothing about a shape. */
  private static final int FEWEST_SEEN = 3;

  private static final int SLOTS = Shape.FULL_SIDE;

  private final List<Play> plays = new ArrayList<>();
  private final BitSet setPieces = new BitSet();
  private final BitSet filled = new BitSet();
  private final Play[] playOfFrame;
  private final double[] seconds;
  private final float[] weight;
  private final float[] x;
  private final float[] y;
  private final float[] ballX;
  private final float[] ballY;
  private final byte[] detected;
  private int count;

  private TeamFrames(int capacity) {
    playOfFrame = new Play[capacity];
    seconds = new double[capacity];
    weight = new float[capacity];
    x = new float[capacity * SLOTS];
    y = new float[capacity * SLOTS];
    ballX = new float[capacity];
    ballY = new float[capacity];
    detected = new byte[capacity];
  }

  /** The frames as tracked: a player who is unseen is at NaN. */
  public static TeamFrames of(MatchSheet sheet, Tracking tracking, Side side) {
    List<int[]> samples = tracking.periods().stream().map(each -> sample(each.clock())).toList();
    TeamFrames frames = new TeamFrames(samples.stream().mapToInt(each -> each.length).sum());
    for (int index = 0; index < samples.size(); index++) {
      TrackedPeriod period = tracking.periods().get(index);
      int[] sampled = samples.get(index);
      List<Personnel> lineups =
          new TrackedPersonnel(period, side, sampled)
              .find(sheet.team(side), duration(sheet, period));
      Map<PlayerId, Track> tracks =
          period.playersOf(side).stream()
              .collect(Collectors.toMap(TrackedPlayer::id, TrackedPlayer::track));
      for (Play play : Play.of(period.possessions(), side, lineups)) {
        List<Track> outfield = play.personnel().players().stream().map(tracks::get).toList();
        frames.add(play, period, sampled, outfield, period.attackOf(side).sign());
      }
    }
    return frames;
  }

  /** The frames with unseen players put where they usually stand among those who are seen. */
  public static TeamFrames completed(MatchSheet sheet, Tracking tracking, Side side) {
    TeamFrames frames = of(sheet, tracking, side);
    Completion.fill(frames);
    return frames;
  }

  /** Every play in order, those without a frame included. */
  public List<Play> plays() {
    return List.copyOf(plays);
  }

  /** The frames that pass a test, in order. */
  public int[] select(IntPredicate test) {
    return IntStream.range(0, count).filter(test).toArray();
  }

  public Play play(int frame) {
    return playOfFrame[frame];
  }

  public Phase phase(int frame) {
    return playOfFrame[frame].phase();
  }

  public int players(int frame) {
    return playOfFrame[frame].personnel().size();
  }

  public Moment moment(int frame) {
    return new Moment(playOfFrame[frame].interval().period(), seconds[frame]);
  }

  /** Seconds since the frame's play began. */
  public double age(int frame) {
    return seconds[frame] - playOfFrame[frame].interval().start();
  }

  /** The seconds of play that a frame stands for. */
  public double weight(int frame) {
    return weight[frame];
  }

  public boolean inSetPiece(int frame) {
    return setPieces.get(frame);
  }

  public double x(int frame, int slot) {
    return x[frame * SLOTS + slot];
  }

  public double y(int frame, int slot) {
    return y[frame * SLOTS + slot];
  }

  public boolean has(int frame, int slot) {
    return !Float.isNaN(x[frame * SLOTS + slot]);
  }

  /** Whether a position comes from the tracking, and was not filled in here. */
  public boolean isTracked(int frame, int slot) {
    return has(frame, slot) && !filled.get(frame * SLOTS + slot);
  }

  public boolean isComplete(int frame) {
    return !Double.isNaN(centre(frame).x());
  }

  /** NaN while the ball is unseen. */
  public Point ball(int frame) {
    return new Point(ballX[frame], ballY[frame]);
  }

  /** The centre of the outfield players; NaN while one is missing. */
  public Point centre(int frame) {
    double sumX = 0;
    double sumY = 0;
    for (int slot = 0; slot < players(frame); slot++) {
      sumX += x(frame, slot);
      sumY += y(frame, slot);
    }
    return new Point(sumX / players(frame), sumY / players(frame));
  }

  /** Of a frame with nobody missing, in the order of its slots. */
  public Outline outline(int frame) {
    double[] xs = new double[players(frame)];
    double[] ys = new double[players(frame)];
    for (int slot = 0; slot < xs.length; slot++) {
      xs[slot] = x(frame, slot);
      ys[slot] = y(frame, slot);
    }
    return new Outline(xs, ys);
  }

  /** The share of positions in these frames that a camera saw, and nobody estimated. */
  public double coverage(int[] frames) {
    return Arrays.stream(frames)
        .mapToDouble(frame -> detected[frame] / (double) players(frame))
        .average()
        .orElse(0);
  }

  /** The share of all positions that come from the tracking, the vendor's estimates included. */
  public double trackedShare() {
    return 1 - filled.cardinality() / (double) Math.max(1, count * SLOTS);
  }

  void fill(int frame, int slot, double atX, double atY) {
    place(frame, slot, atX, atY);
    filled.set(frame * SLOTS + slot);
  }

  private void place(int frame, int slot, double atX, double atY) {
    x[frame * SLOTS + slot] = (float) atX;
    y[frame * SLOTS + slot] = (float) atY;
  }

  private void add(Play play, TrackedPeriod period, int[] sampled, List<Track> tracks, int sign) {
    plays.add(play);
    int first = count;
    int found = Arrays.binarySearch(sampled, period.clock().firstFrom(play.interval().start()));
    int end = period.clock().firstFrom(play.interval().end());
    for (int index = found < 0 ? -found - 1 : found;
        index < sampled.length && sampled[index] < end;
        index++) {
      if (copyPlayers(tracks, sampled[index], sign) >= FEWEST_SEEN) {
        keep(play, period, sampled[index], sign);
      }
    }
    Arrays.fill(weight, first, count, (float) (play.interval().duration() / (count - first)));
  }

  /** Writes the next frame's positions, and returns how many there are. */
  private int copyPlayers(List<Track> tracks, int source, int sign) {
    int seen = 0;
    detected[count] = 0;
    for (int slot = 0; slot < tracks.size(); slot++) {
      Track track = tracks.get(slot);
      place(count, slot, sign * track.x(source), sign * track.y(source));
      if (track.seenAt(source)) {
        seen++;
        if (!track.estimatedAt(source)) {
          detected[count]++;
        }
      }
    }
    return seen;
  }

  private void keep(Play play, TrackedPeriod period, int source, int sign) {
    playOfFrame[count] = play;
    seconds[count] = period.clock().seconds(source);
    ballX[count] = (float) (sign * period.ball().x(source));
    ballY[count] = (float) (sign * period.ball().y(source));
    for (Interval setPiece : period.setPieces()) {
      if (setPiece.contains(moment(count))) {
        setPieces.set(count);
      }
    }
    count++;
  }

  /** The first frame of each second. Players move too slowly for more to tell anything new. */
  private static int[] sample(FrameClock clock) {
    IntStream.Builder sampled = IntStream.builder();
    for (int frame = 0;
        frame < clock.frames();
        frame = clock.firstFrom(Math.floor(clock.seconds(frame)) + 1)) {
      sampled.add(frame);
    }
    return sampled.build().toArray();
  }

  private static double duration(MatchSheet sheet, TrackedPeriod tracked) {
    return sheet.periods().stream()
        .filter(period -> period.number() == tracked.number())
        .mapToDouble(Period::duration)
        .findFirst()
        .orElse(0);
  }
}
