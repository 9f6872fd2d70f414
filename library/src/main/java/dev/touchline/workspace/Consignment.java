package dev.touchline.workspace;

import java.io.Serializable;
import java.util.List;

/** What a worker has staged and found, on its way to the {@link Driver}. */
public final class Consignment implements Serializable {
  private static final long serialVersionUID = 1;

  final List<Change> changes;
  final List<Claims.Claim> claims;
  final List<String> refusals;

  Consignment(List<Change> changes, List<Claims.Claim> claims, List<String> refusals) {
    this.changes = changes;
    this.claims = claims;
    this.refusals = refusals;
  }
}
