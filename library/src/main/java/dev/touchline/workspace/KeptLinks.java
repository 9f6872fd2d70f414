package dev.touchline.workspace;

import dev.touchline.join.Candidates;
import dev.touchline.join.Candidates.Candidate;
import dev.touchline.join.IdMapping;
import dev.touchline.join.Identities;
import dev.touchline.join.Link;
import dev.touchline.join.Linker;
import dev.touchline.match.MatchSheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  List<Link> all(Progress progress) {
    List<Question> questions = questions();
    if (questions.isEmpty()) {
      return List.of();
    }
    KeptResults<Found> kept = new KeptResults<>(snapshot.folder(), "links", Found.class, "");
    Map<RowKey, List<Found>> answers = kept.find(questions.stream().map(Question::key).toList());
    List<Question> open =
        questions.stream().filter(question -> !answers.containsKey(question.key)).toList();
    List<Found> found = Parallel.map(open, this::answer, "Joining feeds", progress);
    Map<RowKey, List<Found>> fresh = new LinkedHashMap<>();
    for (int index = 0; index < open.size(); index++) {
      fresh.put(open.get(index).key, List.of(found.get(index)));
    }
    kept.keep(fresh);
    answers.putAll(fresh);
    return answers.values().stream().flatMap(answer -> answer.get(0).links.stream()).toList();
  }

  private List<Question> questions() {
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
    Identities.idsIn(tracking.sheet()).forEach(id -> print.add(mapping.givenFor(id).toString()));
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
