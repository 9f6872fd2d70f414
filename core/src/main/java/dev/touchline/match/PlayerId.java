package dev.touchline.match;

import org.jspecify.annotations.Nullable;

/** A vendor's id for a player. It prints as the vendor wrote it. */
public record PlayerId(String vendor, String id) implements VendorId, Comparable<PlayerId> {
  @Override
  public int compareTo(PlayerId other) {
    return ORDER.compare(this, other);
  }

  /** Squads are searched often, and ids of one vendor differ soonest by their cached hashes. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayerId player
        && id.hashCode() == player.id.hashCode()
        && id.equals(player.id)
        && vendor.equals(player.vendor);
  }

  @Override
  public int hashCode() {
    return 31 * vendor.hashCode() + id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }
}
