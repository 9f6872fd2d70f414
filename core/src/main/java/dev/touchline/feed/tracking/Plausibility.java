package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Note;
import dev.touchline.match.Pitch;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.TrackedPlayer;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** Refuses frames that cannot be football in metres, and counts lesser oddities. */
final class Plausibility {
  private static final double SHORTEST_SIDE = 20;
  private static final double LONGEST_SIDE = 150;
  private static final double MOST_OFF_PITCH = 0.2;

  /** Metres from end to end below which two teams must be in the wrong unit. */
  private static final double LEAST_SPREAD = 3;

  /** The share of a period that may be missing before results are in doubt. */
  private static final double TOLERATED = 0.1;

  private Plausibility() {}

  static void checkPitch(Pitch pitch) {
    if (!(pitch.width() >= SHORTEST_SIDE
        && pitch.length() >= pitch.width()
        && pitch.length() <= LONGEST_SIDE)) {
      throw new RefusedException(
          "a pitch of %s by %s m is not plausible; check the metadata's unit"
              .formatted(pitch.length(), pitch.width()));
    }
  }

  static void checkPositions(List<PeriodBuffer> periods, long framesOutside, FeedNotes notes) {
    long kept = periods.stream().mapToLong(period -> period.positions).sum();
    long offPitch = periods.stream().mapToLong(period -> period.offPitch).sum();
    if (offPitch > MOST_OFF_PITCH * (kept + offPitch)) {
      throw new RefusedException(
          100 * offPitch / (kept + offPitch)
              + "% of the positions are far off the pitch; check their unit and origin");
    }
    if (kept == 0) {
      throw new RefusedException(
          framesOutside > 0
              ? "no frame with players lies in a period of play; check that the metadata is this match's"
              : "no frame holds a player of either team");
    }
    for (PeriodBuffer period : periods) {
      notes.count(Note.Kind.READ, "frames", "Frames", period.frames());
      notes.count(Note.Kind.READ, "positions", "Players' positions", period.positions);
      notes.count(
          Note.Kind.READ, "positions", "Positions that the vendor estimated", period.estimates);
      notes.count(
          Note.Kind.DROPPED,
          "repeats",
          "Positions repeated for one player and time",
          period.repeats);
      notes.count(Note.Kind.DROPPED, "positions", "Positions far off the pitch", period.offPitch);
    }
  }

  static void checkFootage(Footage footage, FeedNotes notes) {
    checkSpread(footage);
    checkHeadcounts(footage, notes);
    if (footage.isSparse()) {
      notes.add(Note.Kind.READ, "frames", "The frames are too sparse to give velocities.");
    } else {
      checkGaps(footage, notes);
    }
    if (footage.covered.duration() < (1 - TOLERATED) * footage.duration) {
      notes.add(
          Note.Kind.WARNING,
          "coverage",
          String.format(
              Locale.ROOT,
              "The frames cover %.0f s of period %d's %.0f s.",
              footage.covered.duration(),
              footage.number,
              footage.duration));
    }
  }

  private static void checkSpread(Footage footage) {
    DoubleSummaryStatistics places = new DoubleSummaryStatistics();
    for (TrackedPlayer player : footage.players) {
      for (int frame = 0; frame < footage.frames(); frame += Footage.stride(footage.frames())) {
        if (player.track().seenAt(frame)) {
          places.accept(player.track().x(frame));
        }
      }
    }
    if (places.getCount() >= TeamSheet.FULL_SIDE
        && places.getMax() - places.getMin() < LEAST_SPREAD) {
      throw new RefusedException(
          "in period %d all players stay within %s m of each other; check the positions' unit"
              .formatted(footage.number, (int) LEAST_SPREAD));
    }
  }

  private static void checkHeadcounts(Footage footage, FeedNotes notes) {
    int empty = 0;
    int withoutBall = 0;
    for (int frame = 0; frame < footage.frames(); frame++) {
      int most =
          Math.max(footage.playersSeen(Side.HOME, frame), footage.playersSeen(Side.AWAY, frame));
      empty += most == 0 ? 1 : 0;
      withoutBall += footage.ball.seenAt(frame) ? 0 : 1;
    }
    notes.count(Note.Kind.READ, "frames", "Frames without players", empty);
    notes.count(Note.Kind.READ, "frames", "Frames without the ball", withoutBall);
  }

  private static void checkGaps(Footage footage, FeedNotes notes) {
    double missing = 0;
    for (int frame = 1; frame < footage.frames(); frame++) {
      double step = footage.clock.seconds(frame) - footage.clock.seconds(frame - 1);
      missing += step > footage.longestStep() ? step : 0;
    }
    notes.count(Note.Kind.READ, "gaps", "Seconds in gaps between frames", Math.round(missing));
  }
}
