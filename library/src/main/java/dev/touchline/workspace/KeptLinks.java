package dev.touchline.workspace;

import dev.touchline.join.Candidates;
import dev.touchline.join.Candidates.Candidate;
import dev.touchline.join.IdMapping;
import dev.touchline.join.Identities;
import dev.touchline.join.Link;
import dev.touchline.join.Linker;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.store.ActionTable;
import dev.touchline.store.Feed;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.PlayTables;
import dev.touchline.store.RowKey;
import dev.touchline.store.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The links between stored feeds. Finding them takes the frames, so they are kept. */
final class KeptLinks {
  /** What one tracking feed was found to go with. */
  record Found(List<Link> links) {}

  private record Question(Feed tracking, List<Candidate> candidates, RowKey key) {}

  private final Snapshot snapshot;
  private final Map<RowKey, Feed> feeds;
  private final IdMapping mapping;

  KeptLinks(Snapshot snapshot, Map<RowKey, Feed> feeds, IdMapping mapping) {
    this.snapshot = snapshot;
    this.feeds = feeds;
    this.mapping = mapping;
  }

  /** The links of the chosen tracking feeds. */
  List<Link> of(Predicate<MatchId> chosen, Progress progress) {
    List<Question> questions =
        questions().stream().filter(question -> chosen.test(question.key.match())).toList();
    if (questions.isEmpty()) {
      return List.of();
    }
    return new KeptResults<>(snapshot, new Kept<>("links", 1, Found.class))
            .answers(
                questions,
                Question::key,
                open -> Parallel.map(open, this::answer, "Joining feeds", progress))
            .stream()
            .flatMap(found -> found.links.stream())
            .toList();
  }

  private List<Question> questions() {
    if (feeds.keySet().stream().map(RowKey::feed).distinct().count() < 2) {
      return List.of();
    }
    Map<Boolean, List<MatchSheet>> byKind =
        feeds.values().stream()
            .map(Feed::sheet)
            .sorted(MatchSheet.BY_KICK_OFF)
            .collect(Collectors.partitioningBy(MatchSheet::hasTracking));
    List<MatchSheet> tracking = byKind.getOrDefault(true, List.of());
    Candidates candidates =
        new Candidates(tracking, byKind.getOrDefault(false, List.of()), mapping);
    return tracking.stream()
        .map(sheet -> question(feed(sheet), candidates.of(sheet)))
        .filter(question -> !question.candidates.isEmpty())
        .toList();
  }

  /** The key covers everything that the answer depends on. */
  private Question question(Feed tracking, List<Candidate> candidates) {
    Fingerprint print = new Fingerprint().add(tracking.fingerprint());
    for (Candidate candidate : candidates) {
      print
          .add(candidate.events().id().vendor())
          .add(feed(candidate.events()).fingerprint())
          .add(candidate.basis().name());
    }
    if (!mapping.isEmpty()) {
      Identities.idsIn(tracking.sheet()).forEach(id -> print.add(mapping.givenFor(id).toString()));
    }
    return new Question(tracking, candidates, RowKey.of(tracking.sheet().id(), print.toString()));
  }

  private Found answer(Question question) {
    Linker linker =
        new Linker(
            question.tracking.sheet(), PlayTables.read(snapshot, question.tracking), mapping);
    return new Found(
        linker.links(
            question.candidates,
            events -> ActionTable.read(snapshot, List.of(feed(events))).get(0)));
  }

  private Feed feed(MatchSheet sheet) {
    return Objects.requireNonNull(feeds.get(Feed.keyOf(sheet)));
  }
}
