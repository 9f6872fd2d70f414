package dev.touchline.tracking;

import java.util.Arrays;
import java.util.BitSet;

/**
 * One player's or the ball's path through a period, in metres; NaN while unseen. Positions are
 * whole centimetres, so a track is the same before and after it is stored.
 */
public final class Track {
  private static final short UNSEEN = Short.MIN_VALUE;

  private final short[] x;
  private final short[] y;
  private final BitSet estimated;

  private Track(short[] x, short[] y, BitSet estimated) {
    this.x = x;
    this.y = y;
    this.estimated = estimated;
  }

  public int frames() {
    return x.length;
  }

  public boolean seenAt(int frame) {
    return x[frame] != UNSEEN;
  }

  /** Whether the vendor guessed this position, as it does for players out of camera view. */
  public boolean estimatedAt(int frame) {
    return estimated.get(frame);
  }

  public boolean hasEstimates() {
    return !estimated.isEmpty();
  }

  public double x(int frame) {
    return seenAt(frame) ? x[frame] / 100.0 : Double.NaN;
  }

  public double y(int frame) {
    return seenAt(frame) ? y[frame] / 100.0 : Double.NaN;
  }

  /** Meaningful only where the track is seen. */
  public short xCentimetres(int frame) {
    return x[frame];
  }

  /** Meaningful only where the track is seen. */
  public short yCentimetres(int frame) {
    return y[frame];
  }

  /** The number of frames in which it is seen. */
  public int sightings() {
    int seen = 0;
    for (short place : x) {
      seen += place == UNSEEN ? 0 : 1;
    }
    return seen;
  }

  /** Unseen in the given frames. */
  public Track without(BitSet frames) {
    Track rest = new Track(x.clone(), y.clone(), estimated.get(0, x.length));
    frames.stream().forEach(frame -> rest.x[frame] = rest.y[frame] = UNSEEN);
    rest.estimated.andNot(frames);
    return rest;
  }

  /** Given a half turn about the centre spot in the given frames. */
  public Track turned(BitSet frames) {
    Track turned = new Track(x.clone(), y.clone(), estimated);
    for (int frame : frames.stream().filter(this::seenAt).toArray()) {
      turned.x[frame] = (short) -x[frame];
      turned.y[frame] = (short) -y[frame];
    }
    return turned;
  }

  /** Collects positions in any order of frames. A frame never set stays unseen. */
  public static final class Builder {
    private short[] x;
    private short[] y;
    private final BitSet estimated = new BitSet();

    public Builder() {
      this(0);
    }

    /** With room for the frames that are expected. */
    public Builder(int frames) {
      x = resized(new short[0], frames);
      y = x.clone();
    }

    /** A NaN leaves the frame unseen. */
    public void set(int frame, double xMetres, double yMetres) {
      if (!Double.isNaN(xMetres) && !Double.isNaN(yMetres)) {
        setCentimetres(frame, (int) Math.rint(xMetres * 100), (int) Math.rint(yMetres * 100));
      }
    }

    /** A place beyond 327 m, which is on no pitch, leaves the frame unseen. */
    public void setCentimetres(int frame, int xCentimetres, int yCentimetres) {
      if (frame >= x.length) {
        int capacity = Math.max(1024, 2 * frame);
        x = resized(x, capacity);
        y = resized(y, capacity);
      }
      if (fits(xCentimetres) && fits(yCentimetres)) {
        x[frame] = (short) xCentimetres;
        y[frame] = (short) yCentimetres;
      }
    }

    public boolean seenAt(int frame) {
      return frame < x.length && x[frame] != UNSEEN;
    }

    public void markEstimated(int frame) {
      estimated.set(frame);
    }

    /** Hands the positions over, which leaves this builder empty. */
    public Track build(int frames) {
      Track track = new Track(resized(x, frames), resized(y, frames), estimated.get(0, frames));
      x = new short[0];
      y = new short[0];
      estimated.clear();
      return track;
    }

    private static boolean fits(int centimetres) {
      return centimetres > UNSEEN && centimetres <= Short.MAX_VALUE;
    }

    private static short[] resized(short[] values, int length) {
      if (values.length == length) {
        return values;
      }
      short[] copy = Arrays.copyOf(values, length);
      Arrays.fill(copy, Math.min(values.length, length), length, UNSEEN);
      return copy;
    }
  }
}
