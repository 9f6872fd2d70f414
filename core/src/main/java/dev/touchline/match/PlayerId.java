package dev.touchline.match;

/** A vendor's id for a player. It prints as the vendor wrote it. */
public record PlayerId(String vendor, String id) implements VendorId, Comparable<PlayerId> {
  @Override
  public int compareTo(PlayerId other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return id;
  }
}
