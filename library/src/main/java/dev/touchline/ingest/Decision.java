package dev.touchline.ingest;

import dev.touchline.store.RowKey;
import java.io.Serializable;
import java.util.List;

/**
 * What an import did with one delivered feed.
 *
 * @param key under which the match's feed is stored
 * @param superseded other keys under which it was stored until now
 * @param message what to tell the user; else empty
 */
record Decision(
    FeedIdentity delivered,
    String file,
    Outcome outcome,
    RowKey key,
    List<RowKey> superseded,
    String message,
    List<String> warnings)
    implements Serializable {

  /** Of several decisions about one feed, the first of these describes the import. */
  enum Outcome {
    ADDED,
    REPLACED,
    UNCHANGED,
    /** Refused, because it covers less play than the stored feed. */
    POORER,
    /** Refused, because another file of this import says otherwise. */
    CONFLICTING,
    /** Left by a cluster's worker to the driver, because an earlier delivery bears on it. */
    DEFERRED
  }

  /** One that writes nothing. */
  static Decision of(
      FeedIdentity delivered, String file, Outcome outcome, RowKey key, String message) {
    return new Decision(delivered, file, outcome, key, List.of(), message, List.of());
  }

  /** Whether the workspace now holds all that the delivery says. */
  boolean isAccepted() {
    return outcome.compareTo(Outcome.UNCHANGED) <= 0;
  }
}
