package dev.touchline.ingest;

import dev.touchline.store.StagedChange;
import java.io.Serializable;
import java.util.List;

/** What a worker has staged and decided, on its way to the {@link Driver}. */
public final class Consignment implements Serializable {
  private static final long serialVersionUID = 2;

  final List<StagedChange> changes;
  final List<Decision> decisions;
  final List<String> refusals;

  Consignment(List<StagedChange> changes, List<Decision> decisions, List<String> refusals) {
    this.changes = changes;
    this.decisions = decisions;
    this.refusals = refusals;
  }
}
