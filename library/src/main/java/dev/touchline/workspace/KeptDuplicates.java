package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;

import dev.touchline.feed.Match;
import dev.touchline.join.Duplicate;
import dev.touchline.join.Duplicates;
import dev.touchline.match.MatchSheet;
import dev.touchline.store.Feed;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.RowKey;
import dev.touchline.store.Snapshot;
import dev.touchline.store.StoredFeeds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Which stored feeds of one kind are of one match. Finding that takes their play, so it is kept.
 */
final class KeptDuplicates {
  /** The feeds that one was found to duplicate. */
  record Found(List<Duplicate> duplicates) {}

  private record Question(Feed feed, List<Feed> candidates) {
    /** It covers everything that the answer depends on. */
    RowKey key() {
      Fingerprint print = new Fingerprint().add(feed.fingerprint());
      candidates.forEach(other -> print.add(other.key().vendor()).add(other.fingerprint()));
      return RowKey.of(feed.sheet().id(), print.toString());
    }
  }

  private KeptDuplicates() {}

  static List<Duplicate> among(Map<RowKey, Feed> feeds, Snapshot snapshot, Progress progress) {
    List<Duplicate> duplicates = new ArrayList<>();
    for (String kind : List.of(RowKey.EVENTS, RowKey.TRACKING)) {
      List<Question> questions = questions(feeds, kind);
      if (!questions.isEmpty()) {
        new KeptResults<>(snapshot, new Kept<>("duplicate_" + kind, 1, Found.class))
            .answers(
                questions,
                Question::key,
                open ->
                    Parallel.map(open, one -> answer(one, snapshot), "Comparing feeds", progress))
            .forEach(found -> duplicates.addAll(found.duplicates));
      }
    }
    return duplicates;
  }

  private static List<Question> questions(Map<RowKey, Feed> feeds, String kind) {
    Function<MatchSheet, Feed> feedOf = sheet -> requireNonNull(feeds.get(Feed.keyOf(sheet)));
    List<Feed> ofKind =
        feeds.values().stream().filter(one -> one.key().feed().equals(kind)).toList();
    if (ofKind.stream().map(feed -> feed.key().vendor()).distinct().count() < 2
        && ofKind.stream().noneMatch(feed -> feed.origin().isUnknown())) {
      return List.of();
    }
    List<MatchSheet> sheets =
        ofKind.stream().map(Feed::sheet).sorted(MatchSheet.BY_KICK_OFF).toList();
    Duplicates search = new Duplicates(sheets, sheet -> feedOf.apply(sheet).origin().isUnknown());
    return sheets.stream()
        .map(
            sheet ->
                new Question(
                    feedOf.apply(sheet), search.candidates(sheet).stream().map(feedOf).toList()))
        .filter(question -> !question.candidates.isEmpty())
        .toList();
  }

  private static Found answer(Question question, Snapshot snapshot) {
    Match own = StoredFeeds.read(snapshot, List.of(question.feed)).get(0);
    List<Duplicate> found = new ArrayList<>();
    Set<String> vendors = new HashSet<>();
    for (Feed other : question.candidates) {
      if (other.origin().isUnknown() || !vendors.contains(other.key().vendor())) {
        Optional<Duplicate> same =
            Duplicates.compare(own, StoredFeeds.read(snapshot, List.of(other)).get(0));
        same.ifPresent(found::add);
        same.ifPresent(any -> vendors.add(other.key().vendor()));
      }
    }
    return new Found(found);
  }
}
