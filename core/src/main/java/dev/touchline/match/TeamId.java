package dev.touchline.match;

/** A vendor's id for a team. It prints as the vendor wrote it. */
public record TeamId(String vendor, String id) implements VendorId, Comparable<TeamId> {
  @Override
  public int compareTo(TeamId other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return id;
  }
}
