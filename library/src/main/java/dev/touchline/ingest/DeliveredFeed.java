package dev.touchline.ingest;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.VendorId;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.Folder;
import dev.touchline.store.NewFeed;
import dev.touchline.store.PackedActions;
import dev.touchline.store.RowKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A feed as it was read, with what can be worked out before its turn to be judged. */
record DeliveredFeed(
    Match match,
    PackedActions actions,
    FeedIdentity identity,
    String fingerprint,
    String file,
    int readerVersion) {

  static DeliveredFeed of(Match feed, String file, int readerVersion) {
    requireShortNames(feed.sheet(), file);
    PackedActions actions = new PackedActions(feed);
    return new DeliveredFeed(
        feed, actions, FeedIdentity.of(feed), Fingerprint.of(feed, actions), file, readerVersion);
  }

  /** Another version of the feed, from the same file. */
  DeliveredFeed with(Match revised) {
    return of(revised, file, readerVersion);
  }

  RowKey key() {
    return identity.key();
  }

  NewFeed writeFrames(Folder folder) {
    return NewFeed.writeFrames(folder, match, actions, fingerprint, identity.origin(readerVersion));
  }

  private static void requireShortNames(MatchSheet sheet, String file) {
    List<@Nullable String> names = new ArrayList<>();
    Collections.addAll(names, sheet.id().id(), sheet.competition());
    Collections.addAll(names, sheet.details().season(), sheet.details().round());
    for (TeamSheet team : List.of(sheet.home(), sheet.away())) {
      Collections.addAll(names, team.id().id(), team.name(), team.coach());
      for (Player player : team.squad()) {
        Collections.addAll(names, player.id().id(), player.name(), player.biography().fullName());
      }
    }
    for (String name : names) {
      if (name != null && name.length() > VendorId.LONGEST_NAME) {
        throw new RefusedException(
            "%s: the name or id that begins \"%s\" is past the limit of %s characters"
                .formatted(file, name.substring(0, 20), VendorId.LONGEST_NAME));
      }
    }
  }
}
