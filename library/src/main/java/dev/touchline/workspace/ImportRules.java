package dev.touchline.workspace;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchId;
import dev.touchline.match.Note;
import dev.touchline.revision.Coverage;
import dev.touchline.revision.Differences;
import dev.touchline.revision.Renaming;
import dev.touchline.revision.Revision;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides what becomes of each delivered feed, in the order of the deliveries. No match is stored
 * twice, none takes another's place, and unless the user insists nothing that is stored is lost.
 */
final class ImportRules {
  /**
   * @param write the feed to store, if any
   */
  record Verdict(Decision decision, @Nullable Arrival write) {}

  private final Holdings holdings;
  private final MatchFinder finder;
  private final boolean replace;

  /**
   * For each feed, the latest decision of this import that accepted it, or the one that added it.
   */
  private final Map<RowKey, Decision> accepted = new HashMap<>();

  /**
   * @param replace whether a feed that covers less play may take the place of the stored one
   */
  ImportRules(Holdings holdings, boolean replace) {
    this.holdings = holdings;
    this.finder = new MatchFinder(holdings);
    this.replace = replace;
  }

  /** Takes account of a decision that was made earlier in the same import. */
  void recall(Decision decision) {
    if (decision.isAccepted() && !wasAdded(decision.key())) {
      accepted.put(decision.key(), decision);
    }
  }

  Verdict judge(Arrival arrival) {
    Holdings.Held own = holdings.at(arrival.key()).orElse(null);
    Verdict verdict;
    if (own != null && holds(own, arrival)) {
      verdict = unwritten(arrival, Decision.Outcome.UNCHANGED, own.key(), "");
    } else {
      List<MatchFinder.Found> same = finder.sameMatch(arrival);
      verdict = same.isEmpty() ? added(arrival) : revised(arrival, same);
    }
    recall(verdict.decision);
    Arrival write = verdict.write;
    if (write != null) {
      verdict.decision.superseded().forEach(holdings::remove);
      holdings.put(
          new Holdings.Held(write.identity(), write.fingerprint(), write.readerVersion(), null));
    }
    return verdict;
  }

  private boolean holds(Holdings.Held held, Arrival arrival) {
    return held.fingerprint().equals(arrival.fingerprint())
        && held.readerVersion() >= arrival.readerVersion()
        && holdings.isIntact(held);
  }

  private Verdict added(Arrival arrival) {
    MatchId own = arrival.key().match();
    MatchId id = finder.freeId(arrival);
    if (id.equals(own)) {
      return written(arrival, arrival, Decision.Outcome.ADDED, List.of(), "");
    }
    String message =
        "%s is not the match that has the id %s, so both are kept, and this one is %s."
            .formatted(arrival.file(), own, id);
    Match renamed = Renaming.of(arrival.match(), id);
    return written(arrival, arrival.with(renamed), Decision.Outcome.ADDED, List.of(), message);
  }

  private Verdict revised(Arrival arrival, List<MatchFinder.Found> same) {
    MatchFinder.Found found = same.get(0);
    RowKey key = found.held().key();
    Decision rival = accepted.get(key);
    Optional<String> loss = new Coverage(found.match()).lossTo(new Coverage(arrival.match()));
    if (loss.isPresent() && (!replace || rival != null)) {
      String message =
          "%s would replace match %s and lose %s. The stored feed is kept; to replace it anyway, add --replace."
              .formatted(arrival.file(), key.matchId(), loss.get());
      return unwritten(arrival, Decision.Outcome.POORER, key, message);
    }
    MatchId id = idFor(arrival, found);
    boolean isCopy = !arrival.identity().hasIdOf(found.held().identity());
    boolean trustFixture =
        !found.misfiled() && !(isCopy && found.match().sheet().kickOff() != null);
    Revision revision = new Revision(found.match(), arrival.match(), id, trustFixture);
    Arrival merged = arrival.with(revision.merged());
    String copy =
        isCopy ? "%s is match %s again, and is counted once.".formatted(arrival.file(), id) : "";
    List<RowKey> superseded =
        same.stream()
            .map(one -> one.held().key())
            .filter(old -> !old.equals(merged.key()))
            .toList();
    if (superseded.isEmpty() && holds(found.held(), merged)) {
      return unwritten(arrival, Decision.Outcome.UNCHANGED, key, copy);
    }
    if (rival != null && contradict(revision, merged)) {
      String message =
          "%s: match %s is also in %s, which differs and was kept. To use this file, import it on its own."
              .formatted(arrival.file(), key.matchId(), rival.file());
      return unwritten(arrival, Decision.Outcome.CONFLICTING, key, message);
    }
    return wasAdded(key)
        ? written(
            arrival,
            merged,
            Decision.Outcome.ADDED,
            superseded,
            copy.isEmpty() || !superseded.isEmpty() ? "" : copy)
        : written(
            arrival,
            merged,
            Decision.Outcome.REPLACED,
            superseded,
            changes(found, revision, merged));
  }

  /**
   * The stored id stays, unless it was only a file's name and the delivery has the vendor's own, or
   * it came from a copy that this import happened to read before the original.
   */
  private MatchId idFor(Arrival arrival, MatchFinder.Found found) {
    FeedIdentity held = found.held().identity();
    MatchId own = arrival.key().match();
    boolean better =
        arrival.identity().kickOff() != null
            || (wasAdded(held.key()) && own.id().length() < held.deliveredId().length());
    return held.kickOff() == null
            && better
            && !arrival.identity().hasIdOf(held)
            && finder.isFree(own, arrival)
        ? own
        : held.key().match();
  }

  /** Whether two versions differ although neither has anything that the other lacks. */
  private static boolean contradict(Revision revision, Arrival merged) {
    Match stored = revision.stored();
    Revision reverse =
        new Revision(
            /* stored= */ revision.delivered(), /* delivered= */ stored, stored.sheet().id(), true);
    return !Fingerprint.of(stored).equals(merged.fingerprint())
        && new Coverage(revision.delivered()).lossTo(new Coverage(stored)).isEmpty()
        && Fingerprint.of(reverse.merged()).equals(Fingerprint.of(stored));
  }

  private String changes(MatchFinder.Found found, Revision revision, Arrival merged) {
    RowKey key = found.held().key();
    List<String> changed = new ArrayList<>(Differences.between(revision.stored(), merged.match()));
    if (!key.equals(merged.key())) {
      changed.add(0, "its id, which was " + key.matchId());
    }
    String what;
    if (!holdings.isIntact(found.held())) {
      what = "restored";
    } else if (found.held().readerVersion() < merged.readerVersion()) {
      what = "read again by a newer reader";
    } else {
      what = changed.isEmpty() ? "corrected" : "changed";
    }
    List<String> kept = Differences.between(revision.delivered(), merged.match());
    return "Match %s, %s %s%s.%s"
        .formatted(
            merged.key().matchId(),
            key.feed(),
            what,
            changed.isEmpty() ? "" : ": " + String.join(", ", changed),
            kept.isEmpty() ? "" : " Kept as stored: " + String.join(", ", kept) + ".");
  }

  private boolean wasAdded(RowKey key) {
    Decision earlier = accepted.get(key);
    return earlier != null && earlier.outcome() == Decision.Outcome.ADDED;
  }

  private static Verdict unwritten(
      Arrival arrival, Decision.Outcome outcome, RowKey key, String message) {
    return new Verdict(
        Decision.of(arrival.identity(), arrival.file(), outcome, key, message), null);
  }

  private static Verdict written(
      Arrival arrival,
      Arrival write,
      Decision.Outcome outcome,
      List<RowKey> superseded,
      String message) {
    List<String> warnings =
        write.match().notes().stream()
            .filter(note -> note.kind() == Note.Kind.WARNING)
            .map(note -> "Match " + write.key().matchId() + ": " + note.detail())
            .toList();
    return new Verdict(
        new Decision(
            arrival.identity(),
            arrival.file(),
            outcome,
            write.key(),
            superseded,
            message,
            warnings),
        write);
  }
}
