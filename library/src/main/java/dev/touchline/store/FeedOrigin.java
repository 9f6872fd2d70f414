package dev.touchline.store;

/**
 * What an import knows of a feed beyond its contents. Each component is a column of {@code
 * matches}.
 *
 * @param readerVersion of the reader that wrote the feed; 0 where that is not known
 * @param identity the landmarks of its play, a space apart; empty where it is not known
 */
public record FeedOrigin(int readerVersion, String identity) {
  static final FeedOrigin UNKNOWN = new FeedOrigin(0, "");

  /** Whether the feed was stored by release 0.1. */
  public boolean isUnknown() {
    return readerVersion == 0;
  }
}
