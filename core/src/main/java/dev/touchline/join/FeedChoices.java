package dev.touchline.join;

import dev.touchline.match.MatchId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whose feed the user wants where a match has several of one kind. */
public record FeedChoices(List<Entry> entries) {
  public static final FeedChoices NONE = new FeedChoices(List.of());

  /**
   * One choice of a vendor.
   *
   * @param matchId the vendor's own; empty for every match
   */
  public record Entry(String vendor, String matchId) {}

  public FeedChoices {
    entries = List.copyOf(entries);
  }

  /** 0 for a feed chosen for its match, 1 for one of the vendor chosen for all, otherwise 2. */
  int rank(MatchId feed) {
    if (entries.contains(new Entry(feed.vendor(), feed.id()))) {
      return 0;
    }
    return entries.contains(new Entry(feed.vendor(), "")) ? 1 : 2;
  }

  boolean includes(MatchId feed) {
    return rank(feed) < 2;
  }

  /** With one match, known by these ids, taken from a vendor; or left to the general rule. */
  public FeedChoices with(List<MatchId> match, @Nullable String vendor) {
    List<Entry> changed = new ArrayList<>(entries);
    for (MatchId id : match) {
      Entry entry = new Entry(id.vendor(), id.id());
      changed.remove(entry);
      if (id.vendor().equals(vendor)) {
        changed.add(entry);
      }
    }
    return new FeedChoices(changed);
  }
}
