package dev.touchline.match;

import java.util.Comparator;

/** An id as a vendor wrote it. Equal ids from two vendors stay apart. */
public sealed interface VendorId permits MatchId, TeamId, PlayerId {
  /** Shorter ids first, so that numeric ones sort as numbers. */
  Comparator<VendorId> ORDER =
      Comparator.comparing(VendorId::vendor)
          .thenComparingInt(key -> key.id().length())
          .thenComparing(VendorId::id);

  String vendor();

  String id();
}
