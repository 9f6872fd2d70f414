package dev.touchline.ingest;

import dev.touchline.match.RefusedException;
import dev.touchline.store.RowKey;
import dev.touchline.vendor.Survey;
import dev.touchline.workspace.ImportSummary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;

/** What one import has decided and refused, in order. */
final class ImportLog {
  private final boolean onWorker;
  private final List<Decision> decisions = new ArrayList<>();
  private final Map<String, RefusedException> refusals = new TreeMap<>();
  private final FeedIndex delivered = new FeedIndex();
  private int indexed;

  /**
   * @param onWorker whether this is one task of a cluster's job, which cannot read what it writes
   */
  ImportLog(boolean onWorker) {
    this.onWorker = onWorker;
  }

  Decision add(Decision decision) {
    decisions.add(decision);
    return decision;
  }

  void refuse(RefusedException refusal) {
    refusals.putIfAbsent(String.valueOf(refusal.getMessage()), refusal);
  }

  List<Decision> decisions() {
    return List.copyOf(decisions);
  }

  List<String> refusals() {
    return List.copyOf(refusals.keySet());
  }

  /** Whether a feed must be left to the driver. */
  boolean defers(FeedIdentity feed) {
    return onWorker && bearsOn(feed);
  }

  /** Whether any feed delivered so far may change what becomes of this one. */
  boolean bearsOn(FeedIdentity feed) {
    for (; indexed < decisions.size(); indexed++) {
      delivered.add(decisions.get(indexed).delivered());
    }
    return delivered.anyBearsOn(feed);
  }

  ImportSummary summary(Survey survey) {
    Map<RowKey, Decision.Outcome> outcomes = new HashMap<>();
    Map<RowKey, List<String>> warnings = new HashMap<>();
    for (Decision decision : decisions) {
      decision.superseded().forEach(outcomes::remove);
      decision.superseded().forEach(warnings::remove);
      if (decision.isAccepted()) {
        outcomes.merge(
            decision.key(), decision.outcome(), BinaryOperator.minBy(Comparator.naturalOrder()));
      }
      if (decision.isAccepted() && decision.outcome() != Decision.Outcome.UNCHANGED) {
        warnings.put(decision.key(), decision.warnings());
      }
    }
    Set<String> changes = new TreeSet<>();
    List<RefusedException> refused = new ArrayList<>(survey.refusals());
    refused.addAll(refusals.values());
    for (Decision decision : decisions) {
      if (decision.outcome() == Decision.Outcome.POORER && outcomes.containsKey(decision.key())) {
        changes.add(
            "%s has only part of match %s, which another file has in full."
                .formatted(decision.file(), decision.key().matchId()));
      } else if (decision.isAccepted()) {
        changes.add(decision.message());
      } else if (decision.outcome() != Decision.Outcome.DEFERRED) {
        refused.add(new RefusedException(decision.message()));
      }
    }
    changes.remove("");
    refused.sort(Comparator.comparing(RefusedException::toString));
    return new ImportSummary(
        Collections.frequency(outcomes.values(), Decision.Outcome.ADDED),
        Collections.frequency(outcomes.values(), Decision.Outcome.REPLACED),
        Collections.frequency(outcomes.values(), Decision.Outcome.UNCHANGED),
        List.copyOf(changes),
        warnings.values().stream().flatMap(List::stream).sorted().toList(),
        refused,
        survey.unrelated());
  }
}
