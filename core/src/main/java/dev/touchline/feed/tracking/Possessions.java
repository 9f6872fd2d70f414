package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Interval;
import dev.touchline.match.Note;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.tracking.Possession;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a side for each frame into possessions, which flicker does not split. */
final class Possessions {
  /** The share of frames that must name an owner for the vendor's flag to be used. */
  private static final double LEAST_FLAGGED = 0.15;

  /** Seconds below which an opponent's touch or a stoppage is noise. */
  private static final double FLICKER = 1;

  /** Seconds for which a live ball that nobody owns stays with its side, as during a pass. */
  private static final double LOOSE = 3;

  /** Stored feeds hold these words as the only record of the source, so they must not change. */
  static final String FROM_FLAG = "Possession comes from the vendor's flag.";

  private Possessions() {}

  /** Those of a vendor's possessions that lie in the period, in order and without overlap. */
  static List<Possession> within(Footage footage, List<Possession> stated) {
    List<Possession> inOrder =
        stated.stream()
            .filter(possession -> possession.interval().period() == footage.number)
            .sorted(Comparator.comparingDouble(possession -> possession.interval().start()))
            .toList();
    List<Possession> kept = new ArrayList<>();
    double free = 0;
    for (Possession possession : inOrder) {
      double start = Math.max(free, possession.interval().start());
      double end = Math.min(footage.covered.end(), possession.interval().end());
      if (start < end) {
        kept.add(new Possession(possession.side(), new Interval(footage.number, start, end)));
        free = end;
      }
    }
    return kept;
  }

  /** By the vendor's flag where there is one, else by who is at the ball. */
  static List<Possession> fromFrames(Footage footage, Pitch pitch, FeedNotes notes) {
    BallFlags flags = footage.flags;
    boolean flagged = flags.framesWithOwner > LEAST_FLAGGED * footage.frames();
    BitSet dead = flags.tellsStoppages ? flags.dead : Stoppages.infer(footage, pitch, !flagged);
    List<Possession> possessions =
        smoothed(runs(footage, flagged ? flags.owners : BallContact.owners(footage), dead));
    if (possessions.isEmpty()) {
      notes.add(
          Note.Kind.WARNING,
          "possession",
          "Nobody is found in possession in period " + footage.number + ".");
    } else if (flagged) {
      notes.add(Note.Kind.READ, "possession", FROM_FLAG);
    } else {
      notes.add(Note.Kind.INFERRED, "possession", "Possession comes from who is nearest the ball.");
    }
    if (!flags.tellsStoppages) {
      notes.add(Note.Kind.INFERRED, "stoppages", "Stoppages come from the ball and from gaps.");
    }
    return possessions;
  }

  private static List<Possession> runs(Footage footage, @Nullable Side[] owners, BitSet dead) {
    List<Possession> runs = new ArrayList<>();
    Side holder = null;
    double start = 0;
    double previous = 0;
    double lastOwned = 0;
    for (int frame = 0; frame < footage.frames(); frame++) {
      double now = footage.clock.seconds(frame);
      boolean afterGap = now - previous > footage.longestStep();
      Side side = dead.get(frame) ? null : owners[frame];
      if (side != null) {
        lastOwned = now;
      } else if (!dead.get(frame) && !afterGap && now - lastOwned <= LOOSE) {
        side = holder;
      }
      if (side != holder || afterGap) {
        close(
            runs,
            holder,
            new Interval(footage.number, start, afterGap ? previous + footage.step : now));
        holder = side;
        start = now;
      }
      previous = now;
    }
    close(
        runs,
        holder,
        new Interval(footage.number, start, Math.min(footage.duration, previous + footage.step)));
    return runs;
  }

  private static void close(List<Possession> runs, @Nullable Side holder, Interval interval) {
    if (holder != null && interval.duration() > 0) {
      runs.add(new Possession(holder, interval));
    }
  }

  /** Joins two runs of one side when less than a flicker lies between them. */
  private static List<Possession> smoothed(List<Possession> runs) {
    List<Possession> kept = new ArrayList<>();
    for (Possession run : runs) {
      Interval interval = run.interval();
      for (int earlier = kept.size() - 1; earlier >= 0; earlier--) {
        Possession before = kept.get(earlier);
        if (interval.start() - before.interval().end() >= FLICKER) {
          break;
        }
        if (before.side() == run.side() && outlasts(before, interval, kept)) {
          interval = new Interval(interval.period(), before.interval().start(), interval.end());
          kept.subList(earlier, kept.size()).clear();
          break;
        }
      }
      kept.add(new Possession(run.side(), interval));
    }
    return kept;
  }

  /** Of two sides that flicker in turn, the one with the longer runs keeps the ball. */
  private static boolean outlasts(Possession before, Interval after, List<Possession> kept) {
    Possession between = kept.get(kept.size() - 1);
    return between.equals(before)
        || between.interval().duration() <= before.interval().duration() + after.duration();
  }
}
