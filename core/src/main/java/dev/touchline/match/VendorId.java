package dev.touchline.match;

import java.util.Comparator;
import java.util.List;

/** An id as a vendor wrote it. Equal ids from two vendors stay apart. */
public sealed interface VendorId permits MatchId, TeamId, PlayerId {
  /** Characters in an id or a name. The longest real names have about sixty. */
  int LONGEST_NAME = 300;

  /** Shorter ids first, so that numeric ones sort as numbers. */
  Comparator<VendorId> ORDER =
      Comparator.comparing(VendorId::vendor)
          .thenComparingInt(key -> key.id().length())
          .thenComparing(VendorId::id);

  String vendor();

  String id();

  /** As "vendor:id", which no other vendor's id can be taken for. */
  default String qualified() {
    return vendor() + ":" + id();
  }

  /** The two ways in which a user may write it: bare and qualified. */
  default List<String> spellings() {
    return List.of(id(), qualified());
  }
}
