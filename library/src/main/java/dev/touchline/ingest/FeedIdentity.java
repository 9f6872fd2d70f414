package dev.touchline.ingest;

import dev.touchline.feed.Match;
import dev.touchline.join.Identities;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.revision.Landmarks;
import dev.touchline.store.Feed;
import dev.touchline.store.FeedOrigin;
import dev.touchline.store.RowKey;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What tells a feed's match from others without reading its play.
 *
 * @param teams their ids; none where the files do not identify them
 * @param landmarks as {@link Landmarks} gives them; none for a feed stored before they were kept
 * @param sheetInDoubt as {@link #isInDoubt}; not worked out for a stored feed
 */
record FeedIdentity(
    RowKey key,
    @Nullable Instant kickOff,
    Set<String> teams,
    List<String> landmarks,
    boolean sheetInDoubt)
    implements Serializable {

  /** Between an id and the number that tells apart the matches delivered under it. */
  private static final String APART = "~";

  private static final Pattern NUMBERED = Pattern.compile(APART + "\\d+$");

  /** Two listings of one match may differ by a time zone or a slip of a day or two. */
  private static final Duration SAME_FIXTURE = Duration.ofDays(3);

  static FeedIdentity of(Match feed) {
    return of(feed.sheet(), Landmarks.of(feed), isInDoubt(feed.sheet()));
  }

  /** Whether the events' goals belie the score, so that the date too may be another match's. */
  static boolean isInDoubt(MatchSheet sheet) {
    return sheet.hasEvents() && sheet.score() != null && !sheet.goalsAgreeWithScore();
  }

  private static FeedIdentity of(MatchSheet sheet, List<String> landmarks, boolean inDoubt) {
    Set<String> teams =
        Stream.of(sheet.home().id(), sheet.away().id())
            .filter(team -> !Identities.isMadeUp(team, sheet.id()))
            .map(TeamId::id)
            .collect(Collectors.toUnmodifiableSet());
    return new FeedIdentity(Feed.keyOf(sheet), sheet.kickOff(), teams, landmarks, inDoubt);
  }

  static FeedIdentity of(Feed stored) {
    String landmarks = stored.origin().identity();
    return of(
        stored.sheet(), landmarks.isEmpty() ? List.of() : List.of(landmarks.split(" ", -1)), false);
  }

  FeedOrigin origin(int readerVersion) {
    return new FeedOrigin(readerVersion, String.join(" ", landmarks));
  }

  /** The id as the vendor wrote it. */
  String deliveredId() {
    return NUMBERED.matcher(key.matchId()).replaceFirst("");
  }

  /** The id of the nth match to be delivered under this one's, from 1. */
  MatchId numbered(int number) {
    return number == 1 ? key.match() : new MatchId(key.vendor(), deliveredId() + APART + number);
  }

  /** Terms under which every feed that may bear on this one is to be found. */
  Stream<String> indexTerms() {
    Stream<String> meeting =
        teams.size() == 2 && kickOff != null
            ? Stream.of(new TreeSet<>(teams).toString())
            : Stream.empty();
    return Stream.concat(
            Stream.of(deliveredId()),
            Stream.concat(meeting, landmarks.stream()).map(term -> key.feed() + " " + term))
        .map(term -> key.vendor() + " " + term);
  }

  boolean hasIdOf(FeedIdentity other) {
    return deliveredId().equals(other.deliveredId());
  }

  boolean hasKindOf(FeedIdentity other) {
    return key.feed().equals(other.key.feed());
  }

  boolean sharesLandmarkWith(FeedIdentity other) {
    return !Collections.disjoint(landmarks, other.landmarks);
  }

  /** Whether both are listed with the same two teams at about the same time. */
  boolean isFixtureOf(FeedIdentity other) {
    return teams.size() == 2
        && teams.equals(other.teams)
        && isDatedLike(other)
        && !isOtherDay(other);
  }

  boolean hasOtherTeams(FeedIdentity other) {
    return teams.size() == 2 && other.teams.size() == 2 && !teams.equals(other.teams);
  }

  boolean isOtherDay(FeedIdentity other) {
    return isDatedLike(other)
        && Duration.between(kickOff, other.kickOff).abs().compareTo(SAME_FIXTURE) > 0;
  }

  /** Whether what is decided of one feed can depend on the other. */
  boolean bearsOn(FeedIdentity other) {
    if (hasIdOf(other)) {
      return hasKindOf(other) || !isFixtureOf(other);
    }
    return hasKindOf(other)
        && !hasOtherTeams(other)
        && (!isOtherDay(other) || sheetInDoubt != other.sheetInDoubt)
        && (sharesLandmarkWith(other) || isFixtureOf(other));
  }

  private boolean isDatedLike(FeedIdentity other) {
    return kickOff != null && other.kickOff != null;
  }
}
