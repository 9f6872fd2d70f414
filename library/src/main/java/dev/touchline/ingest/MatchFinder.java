package dev.touchline.ingest;

import dev.touchline.feed.Match;
import dev.touchline.join.Candidates;
import dev.touchline.join.IdMapping;
import dev.touchline.join.Link;
import dev.touchline.join.Linker;
import dev.touchline.match.MatchId;
import dev.touchline.revision.PlayAgreement;
import dev.touchline.revision.Revision;
import dev.touchline.store.Feed;
import dev.touchline.store.RowKey;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds which of a vendor's feeds are of a delivered feed's match, by content and never by id
 * alone.
 */
final class MatchFinder {
  /**
   * A held feed of the same match.
   *
   * @param match its contents; where its play is damaged, its sheet with the delivery's play
   * @param misfiled whether the delivery came with the date and score of another match
   * @param heldIsMisfiled whether the held feed did
   */
  record Found(Holdings.Held held, Match match, boolean misfiled, boolean heldIsMisfiled) {}

  /** Actions within the frames that are enough for the ball to show whether they belong there. */
  private static final int ENOUGH_TO_JOIN = 200;

  private final Holdings holdings;

  MatchFinder(Holdings holdings) {
    this.holdings = holdings;
  }

  /** The one with the delivery's own id first. Only a format 1 workspace can hold several. */
  List<Found> sameMatch(DeliveredFeed delivered) {
    FeedIdentity feed = delivered.identity();
    List<Found> found = new ArrayList<>();
    boolean fixtureTaken = false;
    for (Holdings.Held held : holdings.near(feed)) {
      FeedIdentity other = held.identity();
      if (!feed.hasKindOf(other) || (!feed.hasIdOf(other) && feed.hasOtherTeams(other))) {
        continue;
      }
      // Two days make two matches, unless one feed was saved under the return fixture's name.
      boolean twoDays = !feed.hasIdOf(other) && feed.isOtherDay(other);
      if (twoDays
          && !(feed.sharesLandmarkWith(other)
              && (fixtureTaken || feed.sheetInDoubt() != held.sheetInDoubt()))) {
        continue;
      }
      Match match = contents(held, delivered);
      if (!isSameMatch(delivered, held, match)) {
        fixtureTaken |= feed.hasIdOf(other) && feed.isFixtureOf(other);
      } else if (found.isEmpty() || !found.get(0).held.identity().isOtherDay(other)) {
        boolean heldIsMisfiled = twoDays && held.sheetInDoubt() && !feed.sheetInDoubt();
        found.add(new Found(held, match, twoDays && !heldIsMisfiled, heldIsMisfiled));
      }
    }
    // A damaged feed of format 1 has only its id to go by, which any other evidence outweighs.
    List<Found> sure =
        found.stream()
            .filter(
                one -> holdings.isIntact(one.held) || !one.held.identity().landmarks().isEmpty())
            .toList();
    return sure.isEmpty() ? found : sure;
  }

  private Match contents(Holdings.Held held, DeliveredFeed delivered) {
    Feed stored = held.stored();
    return stored == null || holdings.isIntact(held)
        ? holdings.read(held)
        : new Match(
            stored.sheet(), delivered.match().tracking(), delivered.match().actions(), List.of());
  }

  private boolean isSameMatch(DeliveredFeed delivered, Holdings.Held held, Match match) {
    FeedIdentity feed = delivered.identity();
    FeedIdentity other = held.identity();
    if (feed.hasOtherTeams(other) && feed.isOtherDay(other)) {
      return false;
    }
    if (!holdings.isIntact(held)) {
      return feed.sharesLandmarkWith(other)
          || (feed.hasIdOf(other)
              && (feed.isFixtureOf(other)
                  || (other.landmarks().isEmpty() && !feed.hasOtherTeams(other))));
    }
    Revision revision = new Revision(match, delivered.match(), held.key().match(), true);
    PlayAgreement play = revision.agreement();
    if (!feed.hasIdOf(other)) {
      return play == PlayAgreement.IDENTICAL
          || (feed.isFixtureOf(other) && play == PlayAgreement.CLOSE && match.sheet().hasEvents());
    }
    // Corrected metadata can shift or turn every frame, and new labels leave none to compare.
    boolean retracked =
        match.sheet().hasTracking()
            && ((feed.isFixtureOf(other) && revision.hasSamePlayers())
                || (!revision.hasSamePlayers() && feed.sharesLandmarkWith(other)));
    return play.isSamePlay()
        || retracked
        || (play == PlayAgreement.UNKNOWN && feed.isFixtureOf(other));
  }

  /** The delivery's own id, unless another match has it; then that id with a number. */
  MatchId freeId(DeliveredFeed delivered) {
    for (int number = 1; ; number++) {
      MatchId id = delivered.identity().numbered(number);
      if (isFree(id, delivered)) {
        return id;
      }
    }
  }

  /** The same match's other kind of feed may have the id too. */
  boolean isFree(MatchId id, DeliveredFeed delivered) {
    String otherKind = delivered.match().sheet().hasTracking() ? RowKey.EVENTS : RowKey.TRACKING;
    return holdings.at(RowKey.of(id, delivered.key().feed())).isEmpty()
        && holdings.at(RowKey.of(id, otherKind)).filter(held -> !fits(delivered, held)).isEmpty();
  }

  private boolean fits(DeliveredFeed delivered, Holdings.Held held) {
    FeedIdentity feed = delivered.identity();
    FeedIdentity other = held.identity();
    if (feed.isOtherDay(other)) {
      return false;
    }
    boolean identified = feed.teams().size() == 2 && other.teams().size() == 2;
    if ((identified && !feed.hasOtherTeams(other)) || !holdings.isIntact(held)) {
      return true;
    }
    Match stored = holdings.read(held);
    Match tracked = stored.sheet().hasTracking() ? stored : delivered.match();
    Match logged = stored.sheet().hasTracking() ? delivered.match() : stored;
    Linker linker = new Linker(tracked.sheet(), tracked.tracking(), IdMapping.NONE);
    return linker.actionsWithTheBall(logged.actions()) < ENOUGH_TO_JOIN
        || !linker
            .links(
                List.of(new Candidates.Candidate(logged.sheet(), Link.Basis.BALL, true)),
                sheet -> logged.actions())
            .isEmpty();
  }
}
