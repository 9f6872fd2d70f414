package dev.touchline.ingest;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchId;
import dev.touchline.match.Note;
import dev.touchline.revision.Copies;
import dev.touchline.revision.Coverage;
import dev.touchline.revision.Differences;
import dev.touchline.revision.Renaming;
import dev.touchline.revision.Revision;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.RowKey;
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
  record Verdict(Decision decision, @Nullable DeliveredFeed write) {}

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

  Verdict judge(DeliveredFeed delivered) {
    Holdings.Held own = holdings.at(delivered.key()).orElse(null);
    Verdict verdict;
    if (own != null && holds(own, delivered)) {
      verdict = unwritten(delivered, Decision.Outcome.UNCHANGED, own.key(), "");
    } else {
      List<MatchFinder.Found> same = finder.sameMatch(delivered);
      verdict = same.isEmpty() ? added(delivered) : revised(delivered, same);
    }
    recall(verdict.decision);
    DeliveredFeed write = verdict.write;
    if (write != null) {
      verdict.decision.superseded().forEach(holdings::remove);
      holdings.put(
          new Holdings.Held(write.identity(), write.fingerprint(), write.readerVersion(), null));
    }
    return verdict;
  }

  private boolean holds(Holdings.Held held, DeliveredFeed delivered) {
    return held.fingerprint().equals(delivered.fingerprint())
        && held.readerVersion() >= delivered.readerVersion()
        && holdings.isIntact(held);
  }

  private Verdict added(DeliveredFeed delivered) {
    MatchId own = delivered.key().match();
    MatchId id = finder.freeId(delivered);
    if (id.equals(own)) {
      return written(delivered, delivered, Decision.Outcome.ADDED, List.of(), "");
    }
    String message =
        "%s is not the match that has the id %s, so both are kept, and this one is %s."
            .formatted(delivered.file(), own, id);
    Match renamed = Renaming.of(delivered.match(), id);
    return written(delivered, delivered.with(renamed), Decision.Outcome.ADDED, List.of(), message);
  }

  private Verdict revised(DeliveredFeed delivered, List<MatchFinder.Found> same) {
    MatchFinder.Found found = same.get(0);
    RowKey key = found.held().key();
    Decision rival = accepted.get(key);
    Optional<String> loss = new Coverage(found.match()).lossTo(new Coverage(delivered.match()));
    if (loss.isPresent() && (!replace || rival != null)) {
      String message =
          "%s would replace match %s and lose %s. The stored feed is kept; to replace it anyway, add --replace."
              .formatted(delivered.file(), key.matchId(), loss.get());
      return unwritten(delivered, Decision.Outcome.POORER, key, message);
    }
    MatchId id = idFor(delivered, found, (replace && rival == null) || found.heldIsMisfiled());
    boolean isCopy = !delivered.identity().hasIdOf(found.held().identity());
    boolean keepsFixture =
        found.misfiled()
            || (isCopy && id.equals(key.match()) && found.match().sheet().kickOff() != null);
    Revision revision = new Revision(found.match(), delivered.match(), id, !keepsFixture);
    MatchId otherId = id.equals(key.match()) ? delivered.key().match() : key.match();
    DeliveredFeed merged =
        delivered.with(isCopy ? Copies.noted(revision.merged(), otherId) : revision.merged());
    String copy =
        isCopy
            ? "%s: %s is match %s again, and is counted once."
                .formatted(delivered.file(), otherId, id)
            : "";
    List<RowKey> superseded =
        same.stream()
            .map(one -> one.held().key())
            .filter(old -> !old.equals(merged.key()))
            .toList();
    if (superseded.isEmpty() && holds(found.held(), merged)) {
      return Copies.in(merged.match()).equals(Copies.in(found.match()))
          ? unwritten(delivered, Decision.Outcome.UNCHANGED, key, copy)
          : written(delivered, merged, Decision.Outcome.UNCHANGED, superseded, copy);
    }
    if (rival != null && !found.heldIsMisfiled() && contradict(revision, merged)) {
      String message =
          "%s: match %s is also in %s, which differs and was kept. To use this file, import it on its own."
              .formatted(delivered.file(), key.matchId(), rival.file());
      return unwritten(delivered, Decision.Outcome.CONFLICTING, key, message);
    }
    return wasAdded(key)
        ? written(delivered, merged, Decision.Outcome.ADDED, superseded, copy)
        : written(
            delivered,
            merged,
            Decision.Outcome.REPLACED,
            superseded,
            changes(found, revision, merged));
  }

  /**
   * The stored id stays, unless it was only a file's name and the delivery has the vendor's own, or
   * it came from a copy that this import happened to read before the original.
   *
   * @param insist whether this delivery's id and date are to take the place of stored ones
   */
  private MatchId idFor(DeliveredFeed delivered, MatchFinder.Found found, boolean insist) {
    FeedIdentity held = found.held().identity();
    MatchId own = delivered.key().match();
    boolean better =
        delivered.identity().kickOff() != null
            || (wasAdded(held.key()) && own.id().length() < held.deliveredId().length());
    return (held.kickOff() == null || insist)
            && better
            && !found.misfiled()
            && !delivered.identity().hasIdOf(held)
            && finder.isFree(own, delivered)
        ? own
        : held.key().match();
  }

  /** Whether two versions differ although neither has anything that the other lacks. */
  private static boolean contradict(Revision revision, DeliveredFeed merged) {
    Match stored = revision.stored();
    Revision reverse =
        new Revision(
            /* stored= */ revision.delivered(), /* delivered= */ stored, stored.sheet().id(), true);
    return !Fingerprint.of(stored).equals(merged.fingerprint())
        && new Coverage(revision.delivered()).lossTo(new Coverage(stored)).isEmpty()
        && Fingerprint.of(reverse.merged()).equals(Fingerprint.of(stored));
  }

  private String changes(MatchFinder.Found found, Revision revision, DeliveredFeed merged) {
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
      DeliveredFeed delivered, Decision.Outcome outcome, RowKey key, String message) {
    return new Verdict(
        Decision.of(delivered.identity(), delivered.file(), outcome, key, message), null);
  }

  private static Verdict written(
      DeliveredFeed delivered,
      DeliveredFeed write,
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
            delivered.identity(),
            delivered.file(),
            outcome,
            write.key(),
            superseded,
            message,
            warnings),
        write);
  }
}
