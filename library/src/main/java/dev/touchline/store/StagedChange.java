package dev.touchline.store;

import java.io.Serializable;

/** A change whose files are staged. It can be sent to another machine and committed there. */
public interface StagedChange extends Serializable {
  Manifest applyTo(Snapshot newest);
}
