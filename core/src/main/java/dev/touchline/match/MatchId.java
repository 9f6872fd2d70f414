package dev.touchline.match;

/** A vendor's id for a match. It prints as the vendor wrote it. */
public record MatchId(String vendor, String id) implements VendorId, Comparable<MatchId> {
  @Override
  public int compareTo(MatchId other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return id;
  }
}
