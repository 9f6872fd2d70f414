package dev.touchline.revision;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.event.Qualifiers;
import dev.touchline.feed.Match;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A delivery's play with what a companion file once added to the stored play.
 *
 * @param sameExtent whether both cover the same time
 */
record KeptPlay(Match stored, Match delivered, boolean sameExtent) {
  /** Freeze frames may have come in a file of their own. */
  List<Action> withFreezeFrames() {
    Map<String, FreezeFrame> frames = new HashMap<>();
    for (Action action : stored.actions()) {
      Qualifiers seen = action.qualifiers();
      if (seen.eventId() != null && seen.freezeFrame() != null) {
        frames.put(seen.eventId() + action.type(), seen.freezeFrame());
      }
    }
    return delivered.actions().stream()
        .map(
            action -> {
              Qualifiers.Builder seen = action.qualifiers().toBuilder();
              if (seen.freezeFrame != null || frames.isEmpty()) {
                return action;
              }
              seen.freezeFrame = frames.get(seen.eventId + action.type());
              return action.withQualifiers(seen.build());
            })
        .toList();
  }

  /** Possessions that another file stated are better than any that the frames alone give. */
  Tracking withPhases() {
    return new Tracking(
        delivered.tracking().periods().stream()
            .map(
                now ->
                    stored
                        .tracking()
                        .period(now.number())
                        .map(was -> withPhases(now, was))
                        .orElse(now))
            .toList());
  }

  /** The stored phases as far as both reach, and the delivery's from there on. */
  private TrackedPeriod withPhases(TrackedPeriod now, TrackedPeriod was) {
    double storedEnd = sameExtent ? Double.POSITIVE_INFINITY : end(was);
    double deliveredEnd = sameExtent ? Double.POSITIVE_INFINITY : end(now);
    double resume =
        was.possessions().stream()
            .mapToDouble(one -> one.interval().end())
            .reduce(storedEnd, Math::max);
    return new TrackedPeriod(
        now.number(),
        now.clock(),
        now.ball(),
        now.players(),
        now.homeAttacks(),
        now.keepers(),
        Stream.concat(
                was.possessions().stream().filter(one -> one.interval().start() < deliveredEnd),
                now.possessions().stream().filter(one -> one.interval().start() >= resume))
            .toList(),
        Stream.concat(
                was.setPieces().stream().filter(one -> one.start() < deliveredEnd),
                now.setPieces().stream().filter(one -> one.start() >= resume))
            .toList());
  }

  private static double end(TrackedPeriod period) {
    return period.clock().seconds(period.clock().frames() - 1);
  }
}
