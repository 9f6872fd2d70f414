package dev.touchline.store;

import dev.touchline.match.MatchSheet;

/**
 * One vendor's tracking or events of one match, as it is stored.
 *
 * @param fingerprint changes whenever the feed's contents do
 * @param framesStem names the feed's two files of frames; empty for events
 */
public record Feed(MatchSheet sheet, String fingerprint, String framesStem, FeedOrigin origin) {
  public RowKey key() {
    return keyOf(sheet);
  }

  public static RowKey keyOf(MatchSheet sheet) {
    return RowKey.of(sheet.id(), sheet.hasTracking() ? RowKey.TRACKING : RowKey.EVENTS);
  }
}
