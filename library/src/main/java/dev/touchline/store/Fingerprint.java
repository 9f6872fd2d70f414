package dev.touchline.store;

import dev.touchline.feed.Match;
import dev.touchline.match.PlayerId;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import java.util.HexFormat;

/** 64 bits that change when their input does. They notice corrections; they resist no forgery. */
public final class Fingerprint {
  /** 2^64 over the golden ratio: odd, so each step is reversible and loses nothing. */
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private long state = 1;

  /** Of what a match says, whatever files it came from. */
  public static String of(Match match) {
    return of(match, new PackedActions(match));
  }

  /** The same, for a caller that has packed the match's actions. */
  public static String of(Match match, PackedActions actions) {
    Fingerprint print = new Fingerprint().add(match.sheet().toString());
    actions.addTo(print);
    match.tracking().periods().forEach(print::add);
    return print.toString();
  }

  public Fingerprint add(long value) {
    state = Long.rotateLeft((state ^ value) * MULTIPLIER, 29);
    return this;
  }

  public Fingerprint add(String text) {
    for (int index = 0; index < text.length(); index++) {
      add(text.charAt(index));
    }
    return add(~text.length());
  }

  /** By name, whose hash is the same in every run and survives a reordering of the constants. */
  private Fingerprint add(Enum<?> constant) {
    return add(constant.name().hashCode());
  }

  private void add(TrackedPeriod period) {
    add(period.number()).add(period.homeAttacks()).add(period.keepers().toString());
    add(period.possessions().toString()).add(period.setPieces().toString());
    for (int frame = 0; frame < period.clock().frames(); frame++) {
      add(period.clock().milliseconds(frame));
    }
    add(period.ball());
    for (TrackedPlayer player : period.players()) {
      add(player.id()).add(player.track());
    }
  }

  private void add(Track track) {
    // Each step waits for the last one's multiplication, so it takes two frames at once.
    int last = track.frames() - 1;
    for (int frame = 0; frame <= last; frame += 2) {
      add((long) place(track, frame) << Integer.SIZE ^ place(track, Math.min(frame + 1, last)));
    }
    for (int frame = 0; track.hasEstimates() && frame <= last; frame++) {
      add(track.estimatedAt(frame) ? 1 : 0);
    }
  }

  private static int place(Track track, int frame) {
    return track.xCentimetres(frame) << Short.SIZE | (track.yCentimetres(frame) & 0xFFFF);
  }

  Fingerprint add(PlayerId player) {
    return add(player.id());
  }

  @Override
  public String toString() {
    return HexFormat.of().toHexDigits(state);
  }
}
